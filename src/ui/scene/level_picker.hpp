#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Named portraits to choose a level from, and under them the chosen one's description. It grows.
/// A program that the player has chosen is the seventh. Those `beaten` are stamped. The other two
/// arguments must outlive it.
lay::Node level_picker(Ambient& ambient, ai::Level& level, const std::set<ai::Level>& beaten = {});

}  // namespace seabattle::ui
