#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The current player's career, finished games and statistics. Over a game's result it must not
/// `lead_to_players`, since that game is this player's.
ScenePtr logbook_scene(Ambient& ambient, store::UserData& data, bool lead_to_players);

}  // namespace seabattle::ui
