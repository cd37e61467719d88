#include "os/clock.hpp"

namespace seabattle::os {

std::tm local_time(std::chrono::sys_seconds time) {
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm local{};
    // Or a journey to another time zone would go unnoticed until the next start.
    ::tzset();
    ::localtime_r(&seconds, &local);
    return local;
}

}  // namespace seabattle::os
