#pragma once

#include "game/record.hpp"
#include "online/status.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The finished game with both fleets in full view, with a fanfare or a lament.
ScenePtr game_over_scene(Session& session, const game::Record& record, Effects& effects,
                         std::shared_ptr<const online::FriendStatus> status = nullptr);

/// The same page for a game from the history, to open over it.
ScenePtr past_game_scene(Session& session, const game::Record& record);

}  // namespace seabattle::ui
