#pragma once

#include "ai/admiral/network.hpp"
#include "ai/admiral/survey.hpp"

namespace seabattle::ai {

/// What Admiral spends on a move.
inline constexpr Effort kAdmiralEffort{640};

/// Admiral's liking for the cells that its state chooses among.
struct Shortlist {
    std::vector<Cell> cells;
    /// In the network's points; only their differences mean anything.
    std::vector<float> scores;
};

/// The strongest level's gunnery, against one opponent.
struct Admiral {
    Prejudice prejudice;
    /// With none, it likes the likeliest cell.
    const Network* network = nullptr;
    Effort effort = kAdmiralEffort;
    Instructions instructions = best_instructions();

    /// The first cell is true to admiral_state().
    [[nodiscard]] std::vector<Cell> aim(const Observation& seen, int count, Random& random) const;

    [[nodiscard]] Shortlist shortlist(const Survey& survey) const;
};

Admiral admiral_for(const Rules& rules, const Memory& memory);

State admiral_state(const Observation& seen);

}  // namespace seabattle::ai
