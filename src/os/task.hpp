#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "os/steps.hpp"

namespace seabattle::os {

enum class Scheduling : std::uint8_t {
    thread,  ///< on a thread of its own
    slices,  ///< inside poll(), a few milliseconds a call
};

/// A thread, unless the system has none.
Scheduling default_scheduling();

/// The calling thread waits for `work` only when it ends itself.
void start_thread(std::function<void()> work);

/// If a dropped task is still in its last step, ends the program now instead of waiting for that.
/// For the end of main, once everything is saved.
void exit_if_tasks_linger(int status);

/// Runs steps without holding up a frame. Dropping the task cancels those that have not begun, and
/// never waits.
template <typename Result>
class Task {
public:
    explicit Task(Steps<Result> steps, Scheduling scheduling = default_scheduling())
        : run_(std::make_shared<Run>(std::move(steps))),
          result_(run_->result.get_future()),
          scheduling_(scheduling) {
        if (scheduling == Scheduling::thread) {
            start_thread([run = run_] {
                while (run->step()) {
                }
            });
        }
    }
    Task(const Task&) = delete;
    Task(Task&&) = delete;
    Task& operator=(const Task&) = delete;
    Task& operator=(Task&&) = delete;
    ~Task() { run_->stopped = true; }

    /// Call on every tick. Gives the result once, or throws what the work threw.
    std::optional<Result> poll() {
        const auto end = std::chrono::steady_clock::now() + kSlice;
        while (scheduling_ == Scheduling::slices && run_->step() &&
               std::chrono::steady_clock::now() < end) {
        }
        const bool ready = result_.valid() &&
                           result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        return ready ? std::optional<Result>{result_.get()} : std::nullopt;
    }

    /// From 0 to 1.
    [[nodiscard]] float done() const { return run_->done; }

private:
    static constexpr std::chrono::milliseconds kSlice{6};

    /// Shared with the thread, which may outlive the task.
    struct Run {
        explicit Run(Steps<Result> work) : steps(std::move(work)) {}

        /// False if there is no more to do.
        bool step() {
            if (stopped) {
                return false;
            }
            try {
                std::optional<Result> last = steps.step();
                done = last ? 1 : steps.done();
                if (!last) {
                    return true;
                }
                result.set_value(std::move(*last));
            } catch (...) {
                result.set_exception(std::current_exception());
            }
            stopped = true;
            return false;
        }

        Steps<Result> steps;
        std::promise<Result> result;
        std::atomic<float> done{0};
        std::atomic<bool> stopped{false};
    };

    std::shared_ptr<Run> run_;
    std::future<Result> result_;
    Scheduling scheduling_;
};

}  // namespace seabattle::os
