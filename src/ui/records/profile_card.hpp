#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Asks for a player's name and picture.
ScenePtr profile_card(Session& session, AskName ask);

}  // namespace seabattle::ui
