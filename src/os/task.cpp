#include "os/task.hpp"

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "os/process.hpp"

namespace seabattle::os {
namespace {

/// Those that the calling thread started. At exit its objects go before any static one, and these
/// wait as they go, so that no step runs on among destroyed tables.
std::vector<std::future<void>>& running_threads() {
    thread_local std::vector<std::future<void>> threads;
    std::erase_if(threads, [](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    return threads;
}

}  // namespace

Scheduling default_scheduling() {
    return has_threads() ? Scheduling::thread : Scheduling::slices;
}

void start_thread(std::function<void()> work) {
    // The future keeps its function, so the thread takes the work out, to free it when it is done.
    running_threads().push_back(std::async(
        std::launch::async, [work = std::move(work)]() mutable { std::exchange(work, {})(); }));
}

void exit_if_tasks_linger(int status) {
    if (!running_threads().empty()) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
}

}  // namespace seabattle::os
