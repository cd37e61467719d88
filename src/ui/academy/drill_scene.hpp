#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// One position after another in which to find a best shot: the player's own mistakes when they are
/// due, and otherwise fresh ones.
ScenePtr drill_scene(Session& session);

}  // namespace seabattle::ui
