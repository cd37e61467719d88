#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Asks for a player's name and picture.
ScenePtr profile_card(Ambient& ambient, store::UserData& data, AskName ask);

}  // namespace seabattle::ui
