#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

ScenePtr menu_scene(Session& session);

}  // namespace seabattle::ui
