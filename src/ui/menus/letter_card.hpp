#pragma once

#include <functional>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Letters to pick with a gamepad. `field` gives the control that they go to, as it is now.
ScenePtr letter_card(Ambient& ambient, std::function<Control()> field);

}  // namespace seabattle::ui
