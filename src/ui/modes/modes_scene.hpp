#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The ways to play other than the usual one.
ScenePtr modes_scene(Session& session);

}  // namespace seabattle::ui
