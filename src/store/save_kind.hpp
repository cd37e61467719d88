#pragma once

#include <string>

#include "store/folder.hpp"
#include "store/formats.hpp"

namespace seabattle::store {

/// Reads a save as this player's, and as this release's engine goes on with it.
inline FileKind<game::SavedGame> save_kind(const std::string& key) {
    return {Notice::Subject::game_in_progress, [key](std::string_view text) {
                game::SavedGame game = parse_saved_game(text);
                game.record.player = key;
                if (!game::is_over(game.record)) {
                    game::hand_to_current_engine(game.record);
                }
                return game;
            }};
}

}  // namespace seabattle::store
