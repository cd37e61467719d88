#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses the two levels that will play each other.
ScenePtr watch_setup_scene(Session& session);

}  // namespace seabattle::ui
