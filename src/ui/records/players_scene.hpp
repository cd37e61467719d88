#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses or adds the current player, and rules over what Admiral learns about them.
ScenePtr players_scene(Session& session);

/// Asks for a new player's name.
ScenePtr name_card(Session& session, AskName ask);

}  // namespace seabattle::ui
