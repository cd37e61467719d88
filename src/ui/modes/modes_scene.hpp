#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

/// Opens the page of the ways to play other than the usual one.
Control modes_button(Session& session, const Box& box);

}  // namespace seabattle::ui
