#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The current player's finished games and statistics.
ScenePtr logbook_scene(Session& session);

}  // namespace seabattle::ui
