#pragma once

#include "store/players.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The daily fleets, five weeks at a time, each with the shots that it took.
ScenePtr calendar_scene(Ambient& ambient, store::Players& household, PickDay errand);

}  // namespace seabattle::ui
