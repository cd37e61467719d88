#pragma once

#include <chrono>
#include <optional>

#include "base/time.hpp"
#include "net/link.hpp"

namespace seabattle::online {

/// Times the move that is due, and for how long this side has held the game up.
class MoveClock {
public:
    /// A longer gap between runs is this device's own sleep, which is no fault of the other side's.
    static constexpr net::Clock::duration kLongestCountedGap = std::chrono::seconds{10};

    /// `awake_at` is when this side last had the game open.
    explicit MoveClock(Time awake_at) : awake_at_(awake_at) {}

    /// The game is `held_up` while this side owes a move or has no connection.
    void run(net::Clock::time_point now, bool new_move, bool held_up);
    /// With the other side's clock. It is only their word, so it leaves lag() alone.
    void catch_up(std::chrono::seconds told);

    /// For how long the move has been due while this side was awake.
    [[nodiscard]] std::chrono::seconds waited() const {
        return std::chrono::floor<std::chrono::seconds>(waited_);
    }
    /// For how long this side has held the game up, or slept, without a break.
    [[nodiscard]] net::Clock::duration lag() const { return lag_; }

private:
    net::Clock::duration waited_{};
    net::Clock::duration lag_{};
    std::optional<net::Clock::time_point> run_at_;
    Time awake_at_;
};

}  // namespace seabattle::online
