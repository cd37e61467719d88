#pragma once

#include <cstdint>

#include "rules/keywords.hpp"

namespace seabattle::ai {

/// Weakest first.
enum class Level : std::uint8_t { cadet, captain };

inline constexpr Keywords<Level, 2> kLevelWords{"a level", {"cadet", "captain"}};

}  // namespace seabattle::ai
