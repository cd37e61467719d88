#pragma once

#include <vector>

#include "rules/ship.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// The pieces of a bent ship, back to front. It may stick out of the board.
std::vector<Sprite> bent_hull(const Page& page, const BoardLayout& layout, const Ship& ship);

}  // namespace seabattle::ui
