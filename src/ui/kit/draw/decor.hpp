#pragma once

#include <string>

#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// Doodles in the room that the window leaves around a wide page.
void draw_doodles(Frame& frame);

/// A page's title, underlined, at its top left.
void draw_title(Frame& frame, std::string title);

/// Shades what is drawn so far, and tapes a blank card over it.
void draw_card_sheet(Frame& frame, const Box& card);

/// Shades what is drawn so far, and tapes a titled card over it.
void draw_card(Frame& frame, const Box& card, std::string title);

}  // namespace seabattle::ui
