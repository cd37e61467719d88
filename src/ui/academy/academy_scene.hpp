#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The list of lessons, and the way to the drills. Nothing in it is locked.
ScenePtr academy_scene(Session& session);

}  // namespace seabattle::ui
