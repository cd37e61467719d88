#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The player's rank, rating and medals.
ScenePtr career_scene(Session& session);

}  // namespace seabattle::ui
