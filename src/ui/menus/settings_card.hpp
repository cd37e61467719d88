#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The settings, which may all be changed in mid-game.
ScenePtr settings_card(Ambient& ambient);

}  // namespace seabattle::ui
