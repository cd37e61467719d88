#pragma once

#include <string_view>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Named portraits to choose a level from, and under them the chosen one's description. It grows.
/// `level` must outlive it.
lay::Node level_picker(const Strings& strings, std::string_view id_prefix, ai::Level& level);

}  // namespace seabattle::ui
