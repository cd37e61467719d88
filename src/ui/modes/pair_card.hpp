#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Two people at one screen say who they are.
ScenePtr pair_card(Session& session);

}  // namespace seabattle::ui
