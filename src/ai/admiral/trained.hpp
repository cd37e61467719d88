#pragma once

#include "ai/admiral/network.hpp"

namespace seabattle::ai {

inline constexpr std::size_t kShooterLayers = 4;

/// Scores the cells to fire at, under all rules.
Network trained_shooter();

}  // namespace seabattle::ai
