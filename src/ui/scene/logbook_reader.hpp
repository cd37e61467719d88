#pragma once

#include <chrono>
#include <cstddef>

#include "store/logbook.hpp"

namespace seabattle::ui {

/// Reads the records that are new to the logbook, a few on each frame. Logbook::history() is quick
/// once it has done.
class LogbookReader {
public:
    /// The user data must outlive it.
    explicit LogbookReader(store::Logbook& logbook) : logbook_(logbook) { look_again(); }

    void look_again() { left_ = logbook_.read_new_games(kAtOnce); }
    [[nodiscard]] bool reading() const { return left_ > 0; }
    [[nodiscard]] std::size_t left() const { return left_; }
    /// True if this call read the last of them.
    bool read_on() { return reading() && (left_ = logbook_.read_new_games(kEachFrame)) == 0; }

private:
    static constexpr std::chrono::milliseconds kAtOnce{20};
    static constexpr std::chrono::milliseconds kEachFrame{12};

    store::Logbook& logbook_;
    std::size_t left_ = 0;
};

}  // namespace seabattle::ui
