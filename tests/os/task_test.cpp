#include "os/task.hpp"

#include <stdexcept>
#include <thread>

#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

using os::Scheduling;

template <typename Result>
Result polled_to_the_end(os::Task<Result>& task) {
    for (;; std::this_thread::yield()) {
        if (std::optional<Result> result = task.poll()) {
            return *result;
        }
    }
}

os::Steps<int> sum_up_to(int last) {
    int sum = 0;
    for (int term = 1; term <= last; ++term) {
        sum += term;
        co_yield static_cast<float>(term) / static_cast<float>(last);
    }
    co_return sum;
}

/// It holds `steps` for as long as it lives.
os::Steps<int> count_for_ever(std::shared_ptr<int> steps, std::function<void()> in_each) {
    while (++*steps > 0) {
        in_each();
        co_yield 0.5F;
    }
    co_return 0;
}

}  // namespace

TEST_CASE("A task gives its result once, on a thread or in slices") {
    os::Task task{sum_up_to(100), GENERATE(Scheduling::thread, Scheduling::slices)};
    CHECK(polled_to_the_end(task) == 5050);
    CHECK(task.done() == 1);
    CHECK_FALSE(task.poll());
}

TEST_CASE("A task throws what its work threw") {
    os::Task task{os::one_step([]() -> int { throw std::range_error("no"); }),
                  GENERATE(Scheduling::thread, Scheduling::slices)};
    CHECK_THROWS_AS(polled_to_the_end(task), std::range_error);
    CHECK_FALSE(task.poll());
}

TEST_CASE("In slices, work is done only inside poll(), which returns though the work never ends") {
    const auto steps = std::make_shared<int>();
    const auto here = std::this_thread::get_id();
    bool elsewhere = false;
    const auto note = [&] { elsewhere |= std::this_thread::get_id() != here; };
    {
        os::Task task{count_for_ever(steps, note), Scheduling::slices};
        CHECK(*steps == 0);
        CHECK_FALSE(task.poll());
        CHECK((*steps > 0 && task.done() == 0.5F && !elsewhere));
    }
    CHECK(steps.use_count() == 1);
}

TEST_CASE("Dropping a task does not wait for the step under way, and no other step follows") {
    const auto steps = std::make_shared<int>();
    std::atomic<int> begun{0};
    std::atomic<bool> dropped{false};
    const auto hold = [&] {
        ++begun;
        while (!dropped) {
            std::this_thread::yield();
        }
    };
    {
        const os::Task task{count_for_ever(steps, hold), Scheduling::thread};
        while (begun == 0) {
            std::this_thread::yield();
        }
    }
    dropped = true;
    while (steps.use_count() > 1) {
        std::this_thread::yield();
    }
    CHECK(begun == 1);
}

TEST_CASE("A thread, as it ends, waits for the work that it started") {
    std::atomic<bool> ended{false};
    std::thread{[&] {
        os::start_thread([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds{20});
            ended = true;
        });
    }}.join();
    CHECK(ended);
}

}  // namespace seabattle::testing
