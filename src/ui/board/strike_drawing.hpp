#pragma once

#include "rules/observation.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// A line round the cells of the pattern, a tint on those where a deck may be, and a torpedo at its
/// edge.
void draw_pattern(Frame& frame, const BoardLayout& board, const Observation& seen,
                  const Strike& strike, Colour colour);

/// Each radar's square with its count, which fades once those decks are hit.
void draw_echoes(Frame& frame, const BoardLayout& board, const Observation& seen);

}  // namespace seabattle::ui
