#pragma once

#include "game/record.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Shows the code for the enemy of a finished game against the computer.
ScenePtr challenge_to_send(Ambient& ambient, const game::Record& finished);

/// Takes a friend's code or link, typed or pasted, and starts that game.
ScenePtr challenge_to_accept(Ambient& ambient, std::string_view code = {});

}  // namespace seabattle::ui
