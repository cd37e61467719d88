#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>

namespace seabattle::os {

/// The numbers from 0 to count - 1, handed out in order to whichever thread asks.
class Tasks {
public:
    explicit Tasks(std::size_t count) : count_(count) {}

    std::optional<std::size_t> take() {
        const std::size_t task = next_++;
        return task < count_ ? std::optional{task} : std::nullopt;
    }
    /// Hands out no more.
    void stop() { next_ = count_; }

private:
    std::size_t count_;
    std::atomic<std::size_t> next_{0};
};

std::size_t core_count();

/// Runs `worker` on up to `threads` threads, this one included, and waits for them all. If one
/// throws, the tasks stop and that is thrown here.
void share_out(std::size_t count, std::size_t threads, const std::function<void(Tasks&)>& worker);

}  // namespace seabattle::os
