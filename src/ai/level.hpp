#pragma once

#include <cstdint>

#include "base/keywords.hpp"

namespace seabattle::ai {

/// Weakest first.
enum class Level : std::uint8_t { parrot, cadet, sailor, captain, commodore, admiral };

inline constexpr Keywords<Level, 6> kLevelWords{
    "a level", {"parrot", "cadet", "sailor", "captain", "commodore", "admiral"}};

/// The two lowest levels take no notice of a hit, so they never leave the hunt.
constexpr bool follows_hits(Level level) {
    return level >= Level::sailor;
}

}  // namespace seabattle::ai
