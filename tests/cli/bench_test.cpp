#include "lab/bench/speed.hpp"
#include "os/process.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("A speed trial times every move") {
    // One ship fills a row, so Cadet fires 5 to 25 shots a game.
    const lab::Speed speed = lab::measure({ai::Level::cadet, "row", "size=5x5 fleet=5", 8});
    CHECK(speed.moves >= std::size_t{8} * 5);
    CHECK(speed.moves <= std::size_t{8} * 25);
    CHECK(speed.mean_ms > 0);
}

TEST_CASE("A speed is held to each target that its trial has") {
    const auto meets = [](std::optional<double> mean, std::optional<double> p99) {
        return lab::Speed{
            .trial = {.mean_target_ms = mean, .p99_target_ms = p99}, .mean_ms = 2, .p99_ms = 20}
            .meets_targets();
    };
    CHECK(meets(2, 20));
    CHECK(meets(3, std::nullopt));
    CHECK(meets(std::nullopt, 21));
    CHECK_FALSE(meets(1.9, 20));
    CHECK_FALSE(meets(2, 19));
}

TEST_CASE("Peak memory counts what was used and freed") {
    const std::size_t bytes = os::peak_memory_bytes() + 32'000'000;
    {
        std::vector<char> block(bytes);
        // Volatile, or the compiler may leave the pages untouched.
        volatile char* const start = block.data();
        for (std::size_t offset = 0; offset < bytes; offset += 1024) {
            start[offset] = 1;
        }
    }
    CHECK(os::peak_memory_bytes() >= bytes);
    CHECK(os::peak_memory_bytes() < 3 * bytes);
}

}  // namespace seabattle::testing
