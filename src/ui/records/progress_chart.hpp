#pragma once

#include <span>

#include "store/statistics.hpp"
#include "ui/draw/frame.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

/// The share of shots that hit, from the first game to the latest. Unlike a count of shots, that
/// means something in a lost game too.
void draw_progress_chart(Frame& frame, const Strings& strings, const Box& box,
                         std::span<const store::Tally> progress);

}  // namespace seabattle::ui
