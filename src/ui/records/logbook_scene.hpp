#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The current player's finished games and statistics.
ScenePtr logbook_scene(Ambient& ambient, store::UserData& data);

}  // namespace seabattle::ui
