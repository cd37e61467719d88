#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The player's rank, rating and medals.
ScenePtr career_scene(Ambient& ambient, store::UserData& data);

}  // namespace seabattle::ui
