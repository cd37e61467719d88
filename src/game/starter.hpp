#pragma once

#include <cstdint>

#include "base/keywords.hpp"

namespace seabattle::game {

/// Who fires first in a game on this device.
enum class Starter : std::uint8_t {
    by_turns,  ///< a toss for the first game, and then whoever did not start the last
    player,    ///< the side at home
    opponent,
};

inline constexpr Keywords<Starter, 3> kStarterWords{"starts", {"turns", "player", "opponent"}};

}  // namespace seabattle::game
