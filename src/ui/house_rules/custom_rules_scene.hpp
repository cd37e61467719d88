#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Edits a copy of the chosen rules, which replaces them only if its fleet fits its board.
ScenePtr custom_rules_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
