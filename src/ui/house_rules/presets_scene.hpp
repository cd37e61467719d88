#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses the rules.
ScenePtr presets_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
