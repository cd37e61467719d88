#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The settings, which may all be changed in mid-game.
ScenePtr settings_card(Session& session);

}  // namespace seabattle::ui
