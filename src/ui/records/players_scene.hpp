#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses or adds the current player, and rules over what Admiral learns about them.
ScenePtr players_scene(Session& session);

}  // namespace seabattle::ui
