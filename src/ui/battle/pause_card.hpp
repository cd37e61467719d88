#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

ScenePtr pause_card(Session& session, Pause pause);

}  // namespace seabattle::ui
