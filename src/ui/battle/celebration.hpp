#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

inline constexpr Seconds kCelebration{2.8F};

/// Confetti over the whole page, at a moment of kCelebration.
void draw_confetti(Frame& frame, Seconds elapsed);

}  // namespace seabattle::ui
