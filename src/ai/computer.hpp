#pragma once

#include <vector>

#include "ai/automaton.hpp"
#include "ai/level.hpp"
#include "ai/memory.hpp"
#include "rules/random.hpp"

namespace seabattle::ai {

/// Goes up whenever a release plays differently from the one before, so that a record can tell
/// whether its shots will replay.
enum class EngineVersion : int {};

inline constexpr EngineVersion kEngineVersion{1};

/// A computer player for one game. It is a plain value with no state of its own: a shot is a pure
/// function of these fields and the observation, so a game replays and cannot peek.
struct Computer {
    Level level = Level::captain;
    Seed seed{};
    /// As it was when the game began.
    Memory memory;

    [[nodiscard]] Fleet place(const Rules& rules) const;
    /// `count` distinct cells, or all that are still worth a shot if there are fewer.
    [[nodiscard]] std::vector<Cell> aim(const Observation& seen, int count) const;

    bool operator==(const Computer&) const = default;
};

/// The state in which this level chooses its next shot.
State state_of(Level level, const Observation& seen);

}  // namespace seabattle::ai
