#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// How to play.
ScenePtr help_scene(Session& session);

}  // namespace seabattle::ui
