#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

/// Opens the page on how to play.
Control help_button(Session& session, const Box& box);

}  // namespace seabattle::ui
