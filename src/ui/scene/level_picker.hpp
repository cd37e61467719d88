#pragma once

#include <string_view>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Named portraits to choose a level from, in one row or two. `level` must outlive the controls.
void add_level_options(Controls& controls, const Strings& strings, std::string_view id_prefix,
                       const Box& area, ai::Level& level);

/// What is inside those controls, and under them the chosen level's description.
void draw_level_options(Frame& frame, const Strings& strings, const Box& area, ai::Level level);

}  // namespace seabattle::ui
