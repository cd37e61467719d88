#pragma once

#include "career/player.hpp"
#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Two people at one screen say who they are.
ScenePtr pair_card(Ambient& ambient, store::UserData& data, career::NextGame& next_game);

}  // namespace seabattle::ui
