#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// How to play.
ScenePtr help_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
