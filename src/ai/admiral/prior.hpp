#pragma once

#include <optional>

#include "ai/admiral/hypotheses.hpp"
#include "ai/memory.hpp"

namespace seabattle::ai {

/// What Admiral expects of an opponent's fleet before the first shot.
class Prior {
public:
    /// Games under other rules are ignored, unless their fleets would be legal under these.
    /// `credence`, from 0 to 1, is how far the fleets that were shown are believed.
    Prior(const Rules& rules, const Memory& memory, double credence = 1);

    /// The placements of a uniform census of `seen`, with the chances that Admiral gives them.
    [[nodiscard]] std::vector<Placement> applied_to(const Observation& seen,
                                                    std::vector<Placement> placements) const;

    /// From 0 for a stranger toward 1, as more fleets have been shown.
    [[nodiscard]] double familiarity() const { return familiarity_; }

private:
    std::vector<Hypotheses> habits_;
    std::optional<Hypotheses> opponent_model_;
    /// The prior chance that the opponent model describes this game better than the common habits.
    double familiarity_ = 0;
};

}  // namespace seabattle::ai
