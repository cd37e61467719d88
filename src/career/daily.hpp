#pragma once

#include <string>
#include <string_view>

#include "career/progress.hpp"
#include "game/challenge.hpp"
#include "os/steps.hpp"

namespace seabattle::career {

/// By the player's own calendar.
Day today();
std::string day_text(Day day);  // 2026-12-25
/// Throws BadInput.
Day parse_day(std::string_view text);

/// A classic fleet, drawn uniformly from the date alone. It is the same in every release, and takes
/// thousands of tries, so keep it.
game::Challenge daily_challenge(Day day);

/// The shots that this release's Admiral needs on average for that day's fleet, which is the same
/// for everyone.
os::Steps<double> admirals_daily_mean(Day day, Fleet fleet);

}  // namespace seabattle::career
