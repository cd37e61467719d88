#pragma once

#include <cstddef>

#include "ai/level.hpp"
#include "ai/memory.hpp"
#include "base/estimate.hpp"
#include "lab/tune/opponents.hpp"
#include "rules/observation.hpp"

// The measurements that the arena does not make.
namespace seabattle::tune {

struct Trial {
    Rules rules;
    Seed seed{};
    int games = 1'000;
};

/// One game of an Admiral with this memory and a fresh seed.
Observation admiral_at(const Fleet& fleet, const Rules& rules, const ai::Memory& memory,
                       Random& random);

/// The mean length of the trial's games, each with dice of its own.
Estimate over_games(const Trial& trial, const std::function<Observation(Random&)>& play);

/// Admiral's shots at this opponent's fleets, each time with a fresh memory of `known` others that
/// were only shown to it.
Estimate shots_against(const Opponent& opponent, int known, const Trial& trial);

/// Admiral's shots at a uniform fleet that it has just played against `known` times.
Estimate shots_at_old_fleet(int known, const Trial& trial);

/// The shots that Admiral's fleets cost someone who fires in reading order, skipping marked cells,
/// after it has seen that `known` times.
Estimate shots_of_a_reader(int known, const Trial& trial);

struct Variety {
    /// Of the first shot, in bits.
    double entropy = 0;
    /// Among the first ten shots of each game.
    std::size_t distinct_openings = 0;
};

/// Against one fixed fleet of this opponent's.
Variety variety_of(ai::Level level, const Opponent& opponent, const Trial& trial);

}  // namespace seabattle::tune
