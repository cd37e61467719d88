#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses the two levels that will play each other.
ScenePtr watch_setup_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
