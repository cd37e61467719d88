#pragma once

#include "game/view.hpp"
#include "ui/kit/layout/node.hpp"

// The small pictures by which rules are known.
namespace seabattle::ui {

/// A board without coordinates, as large as its box allows.
lay::Node small_board(game::BoardView view);

/// A corner of a board for a preset with a special rule, and a doodle for any other rules.
lay::Node picture_of(const Rules& rules);

/// An option, with its name under a picture.
lay::Node picture_tile(const lay::Node& picture, Control option);

}  // namespace seabattle::ui
