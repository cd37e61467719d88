#pragma once

#include "ai/admiral/dilemma.hpp"

namespace seabattle::ai {

/// What Admiral spends on a move.
inline constexpr Effort kAdmiralEffort{640};

/// The network trained for these rules, or else one that likes the likeliest cell.
const Network& network_for(const Rules& rules);

/// The strongest level's gunnery, against one opponent.
struct Admiral {
    Prejudice prejudice;
    const Network* network = nullptr;
    Effort effort = kAdmiralEffort;
    Instructions instructions = best_instructions();

    /// The first cell is true to admiral_state().
    [[nodiscard]] std::vector<Cell> aim(const Observation& seen, int count, Random& random) const;

    /// How much it likes each cell of the dilemma, to no scale.
    [[nodiscard]] std::vector<float> scores(const Observation& seen, const Dilemma& dilemma) const;
};

Admiral admiral_for(const Rules& rules, const Memory& memory);

State admiral_state(const Observation& seen);

}  // namespace seabattle::ai
