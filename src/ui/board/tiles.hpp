#pragma once

#include <functional>

#include "ui/kit/draw/board_layout.hpp"

// A shape of any cells is pieced together from a sprite for each, made by scripts/art/tiles.py.
namespace seabattle::ui {

/// A bit for each neighbour in the group, clockwise from the right. A corner counts only between
/// two sides that do. A tile's name has it in hexadecimal.
unsigned joins_of(Cell cell, const std::function<bool(Cell)>& in_group);

/// The cell's box in whole pixels, so that tiles neither part nor overlap.
Box tile_box(const Page& page, const BoardLayout& layout, Cell cell);

}  // namespace seabattle::ui
