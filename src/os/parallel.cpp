#include "os/parallel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace seabattle::os {

std::size_t core_count() {
    return std::max(1U, std::thread::hardware_concurrency());
}

void run_in_parallel(std::size_t count, std::size_t threads,
                     const std::function<void(WorkQueue&)>& worker) {
    WorkQueue queue{count};
    const auto work = [&] {
        try {
            worker(queue);
        } catch (...) {
            queue.stop();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < std::min(threads, count); ++thread) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace seabattle::os
