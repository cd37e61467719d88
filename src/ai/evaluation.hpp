#pragma once

#include <memory>

#include "ai/admiral/admiral.hpp"
#include "ai/odds.hpp"

namespace seabattle::ai {

/// What Admiral makes of a position against a stranger, without the dice that vary its play. In a
/// salvo it goes from one shot to the next.
class Evaluation {
public:
    /// One serves every position under its rules, and is slow to make for large bent ships.
    using Judge = std::shared_ptr<const Admiral>;
    static Judge judge_for(const Rules& rules);

    /// The census must be of `seen`.
    Evaluation(Observation seen, Census census, Judge judge);

    /// The cells where some fleet has a deck, but for those of the salvo so far.
    [[nodiscard]] const CellSet& live() const { return belief_.live; }
    /// The cells that its state would choose among.
    [[nodiscard]] const CellSet& targets() const { return belief_.automaton.targets; }
    /// For each target, up to 1 for its choice, and 0 elsewhere. A score weighs what a shot reveals
    /// and clears, so it is not in the order of the odds.
    [[nodiscard]] Grid<double> scores() const;
    /// Every fleet that fits the answers is taken as equally likely. A ship that the salvo so far
    /// would find counts for little.
    [[nodiscard]] const Census& census() const { return census_; }

    /// The salvo has a shot at this cell.
    void allow_for(Cell cell);

private:
    Observation seen_;
    Census census_;
    Judge admiral_;
    Belief belief_;
};

}  // namespace seabattle::ai
