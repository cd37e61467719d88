#include "online/move_clock.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::online {

using Duration = net::Clock::duration;

void MoveClock::run(net::Clock::time_point now, bool new_move, bool held_up) {
    const Duration gap = now - std::exchange(run_at_, now).value_or(now);
    waited_ += std::min(gap, kLongestCountedGap);
    if (new_move) {
        waited_ = lag_ = {};
    }
    // Only the calendar runs while the device sleeps or the program is closed.
    const Time woke = time_now();
    const auto slept = std::max<Duration>(gap, woke - std::exchange(awake_at_, woke));
    if (slept > kLongestCountedGap) {
        lag_ += slept;
    } else {
        lag_ = held_up ? lag_ + gap : Duration{};
    }
}

void MoveClock::catch_up(std::chrono::seconds told) {
    waited_ = std::max<Duration>(waited_, told);
}

}  // namespace seabattle::online
