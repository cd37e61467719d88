#pragma once

#include <optional>

#include "game/game.hpp"

namespace seabattle::testing {

/// Lets computers move until the game is over or it is a person's turn.
inline void play_out(game::Game& game) {
    while (const std::optional<game::Deliberation> move = game.deliberation()) {
        game.fire((*move)().cells);
    }
}

}  // namespace seabattle::testing
