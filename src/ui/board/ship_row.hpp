#pragma once

#include <vector>

#include "game/view.hpp"
#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// A box for each ship, set in lines like words, as large as fits `area` up to `largest` a deck.
std::vector<Box> lay_out_ships(const std::vector<Length>& ships, const Box& area, float largest);

/// The ships that the viewer knows or must assume to be afloat.
std::vector<Length> ships_afloat(const game::BoardView& view);

/// The whole fleet in small, with the sunk ships struck out.
void draw_ship_list(Frame& frame, const Box& area, const game::BoardView& view);

}  // namespace seabattle::ui
