#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Edits a copy of the chosen rules, which replaces them only if its fleet fits its board.
ScenePtr custom_rules_scene(Session& session);

}  // namespace seabattle::ui
