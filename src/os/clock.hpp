#pragma once

#include <chrono>
#include <ctime>

namespace seabattle::os {

/// What the user's own calendar and clock showed at that moment.
std::tm local_time(std::chrono::sys_seconds time);

}  // namespace seabattle::os
