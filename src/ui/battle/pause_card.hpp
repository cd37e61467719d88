#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

ScenePtr pause_card(Ambient& ambient, Pause pause);

}  // namespace seabattle::ui
