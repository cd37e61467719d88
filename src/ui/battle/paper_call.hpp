#pragma once

#include <optional>
#include <vector>

#include "rules/observation.hpp"

namespace seabattle::ui {

/// The computer's shots at a fleet on paper, while its owner answers them one by one.
class PaperCall {
public:
    /// `seen` is what the computer knew when it chose the cells.
    PaperCall(Observation seen, std::vector<Cell> cells);
    /// A call that was answered in full, reopened at its last shot.
    static PaperCall before_last_answer(const Observation& seen, const std::vector<Shot>& shots);

    [[nodiscard]] const Rules& rules() const { return seen_.rules(); }
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] std::vector<Shot> answered() const;
    [[nodiscard]] bool complete() const { return answered().size() == cells_.size(); }
    [[nodiscard]] bool sinks_the_fleet() const { return seen_.all_sunk(); }
    /// The cell that waits for an answer, while the call is not complete.
    [[nodiscard]] Cell asked() const { return cells_.at(answered().size()); }
    /// Every different way in which that shot could have sunk a ship.
    [[nodiscard]] std::vector<Answer> sinkings() const;

    /// False, changing nothing, if no fleet could give this answer.
    bool answer(const Answer& answer);
    /// Takes back the last answer. False if there is none.
    bool undo();

private:
    [[nodiscard]] std::optional<Observation> with(const Answer& answer) const;

    Observation seen_;
    std::size_t shots_before_;
    std::vector<Cell> cells_;
};

}  // namespace seabattle::ui
