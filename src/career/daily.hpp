#pragma once

#include <string>
#include <string_view>

#include "career/progress.hpp"
#include "game/challenge.hpp"

namespace seabattle::career {

/// By the player's own calendar.
Day today();
std::string day_text(Day day);  // 2026-12-25
/// Throws BadInput.
Day parse_day(std::string_view text);

/// A classic fleet, drawn uniformly from the date alone. It is the same in every release.
game::Challenge daily_challenge(Day day);

/// How this release's Admiral does against it, which is the same for everyone.
int admirals_daily_shots(Day day);

}  // namespace seabattle::career
