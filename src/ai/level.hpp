#pragma once

#include <cstdint>

#include "rules/keywords.hpp"

namespace seabattle::ai {

/// Weakest first.
enum class Level : std::uint8_t { cadet, sailor, captain, admiral };

inline constexpr Keywords<Level, 4> kLevelWords{"a level",
                                                {"cadet", "sailor", "captain", "admiral"}};

}  // namespace seabattle::ai
