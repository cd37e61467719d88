#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses the rules, and who starts.
ScenePtr presets_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
