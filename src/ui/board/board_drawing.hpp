#pragma once

#include <optional>
#include <string>

#include "game/view.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

void draw_squares(Frame& frame, const BoardLayout& layout);

/// The squares, the border and the coordinates; those of `pointed` stand out. It rules the paper to
/// match.
void draw_grid(Frame& frame, const BoardLayout& layout, const Coordinates& coordinates,
               std::optional<Cell> pointed = std::nullopt);

/// Of a straight ship.
Sprite ship_sprite(Length length, Heading heading, const Box& box, Colour colour = Colour::ink);
void draw_ship(Frame& frame, const BoardLayout& layout, const Ship& ship,
               Colour colour = Colour::ink, float opacity = 1);

void draw_land(Frame& frame, const BoardLayout& layout, const CellSet& land);
/// One that has not gone off.
void draw_mine(Frame& frame, const BoardLayout& layout, Cell cell, Colour colour = Colour::ink,
               float opacity = 1);

/// The sprite that a shot with this answer leaves in its cell, for a legend.
std::string mark_of(const Answer& answer);

struct BoardStyle {
    /// It also fades each `near` that a wreck explains.
    bool mark_water = true;

    /// How far the pen has got with what the last shot added, from 0 to 1.
    float last_shot_drawn = 1;
};

/// Land, ships, mines, wrecks and marks. It is given a view, so it cannot draw what the viewer does
/// not know.
void draw_board(Frame& frame, const BoardLayout& layout, const game::BoardView& view,
                const BoardStyle& style);

}  // namespace seabattle::ui
