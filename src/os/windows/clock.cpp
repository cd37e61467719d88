#include "os/clock.hpp"

#include <algorithm>

namespace seabattle::os {

std::tm local_time(std::chrono::sys_seconds time) {
    // The C library refuses a time before 1970 or after 3000, and leaves -1 in every field.
    const std::time_t seconds =
        std::clamp<std::time_t>(time.time_since_epoch().count(), 86'400, 32'503'680'000);
    std::tm local{};
    localtime_s(&local, &seconds);
    return local;
}

}  // namespace seabattle::os
