#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>

namespace seabattle::os {

/// The numbers from 0 to count - 1, handed out in order to whichever thread asks.
class WorkQueue {
public:
    explicit WorkQueue(std::size_t count) : count_(count) {}

    std::optional<std::size_t> take() {
        const std::size_t item = next_++;
        return item < count_ ? std::optional{item} : std::nullopt;
    }
    /// Hands out no more.
    void stop() { next_ = count_; }

private:
    std::size_t count_;
    std::atomic<std::size_t> next_{0};
};

std::size_t core_count();

/// Runs `worker` on up to `threads` threads, this one included, and waits for them all. If one
/// throws, the queue stops and that is thrown here.
void run_in_parallel(std::size_t count, std::size_t threads,
                     const std::function<void(WorkQueue&)>& worker);

}  // namespace seabattle::os
