#pragma once

#include <algorithm>

#include "ai/admiral/trait.hpp"

namespace seabattle::ai {

/// What is worth suspecting of a stranger: a taste for or against the border, one heading, or one
/// side of the board.
std::vector<Trait> common_traits(const Rules& rules, std::span<const Prospect> base_rates);

/// How many cells lie between a cell and the border.
constexpr int depth_of(Cell cell, BoardSize size) {
    return std::min(std::min(cell.col, size.width - 1 - cell.col),
                    std::min(cell.row, size.height - 1 - cell.row));
}

constexpr int depth_of(const Ship& ship, BoardSize size) {
    return std::min(depth_of(ship.first(), size), depth_of(ship.last(), size));
}

}  // namespace seabattle::ai
