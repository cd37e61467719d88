#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

/// Names the chosen rules, and opens the page of presets.
Control rules_button(Session& session, const Box& box);

}  // namespace seabattle::ui
