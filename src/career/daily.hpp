#pragma once

#include <span>
#include <string>
#include <string_view>

#include "career/progress.hpp"
#include "game/challenge.hpp"
#include "game/scenario.hpp"
#include "os/steps.hpp"

namespace seabattle::career {

/// By the player's own calendar.
Day today();
std::string day_text(Day day);  // 2026-12-25
/// Throws BadInput.
Day parse_day(std::string_view text);

/// A classic fleet, drawn uniformly from the date alone. It is the same in every release.
game::Challenge daily_challenge(Day day);

/// To sink it, from where these shots have left it.
game::Scenario daily_scenario(Day day, std::span<const Cell> fired);

/// The shots that this release's Admiral needs for it on average, which is the same for everyone.
os::Steps<double> admirals_daily_mean(Day day);

}  // namespace seabattle::career
