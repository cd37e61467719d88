#pragma once

#include "career/player.hpp"
#include "game/record.hpp"
#include "online/status.hpp"
#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

/// The finished game with both fleets in full view, with a fanfare or a lament.
ScenePtr game_over_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game,
                         RemarkPicker& remarks, const game::Record& record, Effects& effects,
                         std::shared_ptr<const online::FriendStatus> status = nullptr);

/// The same page for a game from the history, to open over it.
ScenePtr past_game_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game,
                         RemarkPicker& remarks, const game::Record& record);

}  // namespace seabattle::ui
