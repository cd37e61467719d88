#pragma once

#include "store/players.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The list of lessons, and the way to the drills. Nothing in it is locked.
ScenePtr academy_scene(Ambient& ambient, store::Players& household);

}  // namespace seabattle::ui
