#pragma once

#include "ui/scene.hpp"

namespace seabattle::ui {

/// Opens the card of settings, which may all be changed in mid-game.
Control settings_button(Session& session, const Box& box);

Control language_choice(Session& session, const Box& box);
Control pace_choice(Session& session, const Box& box);

}  // namespace seabattle::ui
