#pragma once

#include <span>
#include <vector>

#include "cli/layouts/text_file.hpp"
#include "rules/cell_set.hpp"

namespace seabattle::cli {

struct DeckGrid {
    CellSet decks;
    /// The line of each row of the board.
    std::vector<Line> rows;
};

/// Whether the line is a row of a grid, and not an empty one.
bool holds_grid_cells(const Line& line);

/// Reads 1 as a deck, and 0 or a spreadsheet's blank cell as water. Some line must hold cells.
DeckGrid parse_grid(std::span<const Line> lines, BoardSize size);

}  // namespace seabattle::cli
