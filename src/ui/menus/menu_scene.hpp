#pragma once

#include "career/player.hpp"
#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

ScenePtr menu_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game);

}  // namespace seabattle::ui
