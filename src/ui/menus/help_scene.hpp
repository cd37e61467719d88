#pragma once

#include "rules/rules.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// How to play under these rules.
ScenePtr help_scene(Ambient& ambient, const Rules& rules);

}  // namespace seabattle::ui
