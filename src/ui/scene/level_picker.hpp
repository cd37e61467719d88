#pragma once

#include <string_view>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A row of portraits to choose a level from. `level` must outlive the controls.
void add_level_options(Controls& controls, std::string_view id_prefix, const Box& row,
                       ai::Level& level);

/// The portraits inside those controls, and under them the chosen level's name and description.
void draw_level_options(Frame& frame, const Strings& strings, const Box& row, ai::Level level);

}  // namespace seabattle::ui
