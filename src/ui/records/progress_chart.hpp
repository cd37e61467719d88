#pragma once

#include <span>

#include "career/statistics.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// The share of shots that hit, from the first game to the latest. Unlike a count of shots, that
/// means something in a lost game too. The tallies must outlive it.
lay::Node progress_chart(const Strings& strings, std::span<const career::Tally> progress);

}  // namespace seabattle::ui
