#pragma once

#include "game/record.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// What the signed moves of a finished game over the network show.
ScenePtr signatures_card(Ambient& ambient, const game::Record& record);

}  // namespace seabattle::ui
