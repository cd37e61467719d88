#pragma once

#include "ai/admiral/network.hpp"

// The two networks, which serve under all rules.
namespace seabattle::ai {

inline constexpr std::size_t kShooterLayers = 4;
inline constexpr std::size_t kHiderLayers = 2;

/// Scores the cells to fire at.
Network trained_shooter();
/// Scores the places for the next ship.
Network trained_hider();

}  // namespace seabattle::ai
