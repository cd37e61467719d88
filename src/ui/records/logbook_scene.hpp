#pragma once

#include <cstdint>
#include <functional>

#include "store/user_data.hpp"
#include "ui/scene.hpp"

namespace seabattle::ui {

enum class LogbookTab : std::uint8_t { history, statistics };

using OpenRecord = std::function<void(const play::Record&, Effects&)>;

/// The current player's finished games and statistics. `open` gets the game that is chosen.
ScenePtr logbook_scene(Session& session, store::UserData& user_data, OpenRecord open,
                       LogbookTab tab = LogbookTab::history);

}  // namespace seabattle::ui
