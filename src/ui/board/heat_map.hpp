#pragma once

#include <string>

#include "review/assessment.hpp"
#include "ui/kit/draw/board_layout.hpp"

// Likelier cells get more of one colour, so the map reads the same to the colour-blind. The scale
// runs up to the likeliest cell. Cells in `blank` are left out.
namespace seabattle::ui {

/// Goes between draw_grid() and draw_board().
void draw_heat_map(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat,
                   const CellSet& blank);

/// The chance in each of `cells`, in figures.
void draw_heat_figures(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat,
                       const CellSet& cells);

/// The chance in one cell, on a tag above it. Goes over the board.
void draw_heat_tag(Frame& frame, const BoardLayout& layout, const review::HeatMap& heat, Cell cell);

/// The scale of that map with a figure at each end, on one line of at least 5 by 0.7 units.
void draw_heat_legend(Frame& frame, const Box& box, const review::HeatMap& heat,
                      const CellSet& blank);

/// Such as 23%. It never rounds a doubt to 0% or 100%.
std::string percent(double share);

}  // namespace seabattle::ui
