#include "os/clock.hpp"

namespace seabattle::os {

std::tm local_time(std::chrono::sys_seconds time) {
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm local{};
    ::localtime_r(&seconds, &local);
    return local;
}

}  // namespace seabattle::os
