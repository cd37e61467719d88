#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Chooses the rules.
ScenePtr presets_scene(Session& session);

}  // namespace seabattle::ui
