#pragma once

#include "career/player.hpp"
#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The ways to meet a player who is somewhere else, and the unfinished games with them.
ScenePtr friends_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game);

}  // namespace seabattle::ui
