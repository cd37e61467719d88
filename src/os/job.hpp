#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <utility>

namespace seabattle::os {

/// How long work and its owner talk to each other.
struct Progress {
    /// Set by the owner; the work should then return soon, with anything.
    std::atomic<bool> cancelled{false};
    /// Set by the work, from 0 to 1.
    std::atomic<float> done{0.0F};
};

/// Work on another thread, so that it never delays a frame. Dropping the job cancels it and waits
/// for the work to notice.
template <typename Result>
class Job {
public:
    /// `work` is called with a Progress&, and must own all that it reads.
    template <typename Work>
    explicit Job(Work work)
        : result_(std::async(std::launch::async, std::move(work), std::ref(progress_))) {}
    Job(const Job&) = delete;
    Job(Job&&) = delete;
    Job& operator=(const Job&) = delete;
    Job& operator=(Job&&) = delete;
    ~Job() { progress_.cancelled = true; }

    [[nodiscard]] bool ready() const {
        return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    [[nodiscard]] float done() const { return progress_.done; }
    /// Once only. Waits if the job is not ready, and throws what the work threw.
    Result take() { return result_.get(); }

private:
    Progress progress_;
    std::future<Result> result_;
};

}  // namespace seabattle::os
