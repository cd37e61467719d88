#pragma once

#include "ai/admiral/network.hpp"

namespace seabattle::ai {

inline constexpr std::size_t kShooterLayers = 4;
/// Weights are stored as whole numbers of this step. Being a power of two, it leaves most bits of
/// each one zero, so they compress to half.
inline constexpr float kWeightStep = 1.0F / 1024;

/// Scores the cells to fire at, under all rules.
Network trained_shooter();

}  // namespace seabattle::ai
