#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The ways to meet a player who is somewhere else, and the unfinished games with them.
ScenePtr friends_scene(Session& session);

}  // namespace seabattle::ui
