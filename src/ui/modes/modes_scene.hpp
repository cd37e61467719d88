#pragma once

#include "career/player.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The ways to play other than the usual one.
ScenePtr modes_scene(Ambient& ambient, career::NextGame& next_game);

}  // namespace seabattle::ui
