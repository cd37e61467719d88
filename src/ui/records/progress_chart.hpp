#pragma once

#include <span>

#include "career/statistics.hpp"
#include "ui/kit/draw/frame.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// The share of shots that hit, from the first game to the latest. Unlike a count of shots, that
/// means something in a lost game too.
void draw_progress_chart(Frame& frame, const Strings& strings, const Box& box,
                         std::span<const career::Tally> progress);

}  // namespace seabattle::ui
