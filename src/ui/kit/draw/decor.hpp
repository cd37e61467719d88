#pragma once

#include <string>

#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// Doodles in the room that the window leaves around a wide page.
void draw_doodles(Frame& frame);

/// Shades what is drawn so far, and tapes a blank card over it.
void draw_card(Frame& frame, const Box& card);

}  // namespace seabattle::ui
