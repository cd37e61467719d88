#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace seabattle {

using Time = std::chrono::sys_seconds;

Time time_now();

std::string time_text(Time time);  // 2025-03-09T18:04:05Z
/// Throws BadInput.
Time parse_time(std::string_view text);

}  // namespace seabattle
