#pragma once

#include <cstddef>

#include "ui/kit/draw/frame.hpp"
#include "ui/review/review_cursor.hpp"

namespace seabattle::ui {

/// The shown side's chance of winning over the game, with its blunders and the present move marked.
void draw_win_graph(Frame& frame, const Box& box, const ReviewCursor& cursor);

/// The shown side's chance of winning before this volley.
double chance_before(const ReviewCursor& cursor, std::size_t volley);

/// The volley that the graph has at this point's distance from the left.
std::size_t volley_at(const Box& box, const review::Review& review, Point point);

}  // namespace seabattle::ui
