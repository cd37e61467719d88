#pragma once

#include "ai/admiral/features.hpp"
#include "ai/admiral/policy.hpp"
#include "ai/decision.hpp"

namespace seabattle::ai {

/// The shooting of the two levels that count fleets, against one opponent.
struct Admiral {
    /// A deck this likely is fired at without more thought.
    static constexpr double kNearCertain = 0.8;

    Prior prior;
    Policy policy;
    /// Samples a move.
    Effort effort{640};
    Instructions instructions = best_instructions();

    /// Guarded, unless the games in `memory` have earned the risk of playing greedily.
    static Admiral against(const Rules& rules, const Memory& memory);
    /// With no network and no memory: it fires at the likeliest target.
    static Admiral as_commodore(const Rules& rules);

    Decision operator()(const Observation& seen, int count, Random& random) const;

    /// For each target, in reading order. Only the differences mean anything.
    [[nodiscard]] std::vector<float> score_targets(const Features& features) const;
    [[nodiscard]] bool goes_by_chance(const Features& features) const;
    [[nodiscard]] Workings workings_of(const Features& features) const;
};

}  // namespace seabattle::ai
