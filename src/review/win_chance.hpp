#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/game.hpp"

namespace seabattle::review {

/// What an onlooker knows of a game: no fleet is in it.
struct Standing {
    /// What each side knows of the other's board.
    BySide<Observation> seen;
    /// Empty for a person, who is taken to shoot like Captain at a fleet placed at random.
    BySide<std::optional<ai::Level>> levels;
    Side to_move = Side::home;

    [[nodiscard]] Arms arms(Side side) const { return arms_of(seen[side], seen[other(side)]); }
};

Standing opening_of(const game::Game& game);
/// Brings a standing from before this volley of the game to after it.
void advance(Standing& standing, const game::Game& game, std::size_t volley);

/// The chance that `home` sinks the other fleet first.
double home_chance(const Standing& standing);

}  // namespace seabattle::review
