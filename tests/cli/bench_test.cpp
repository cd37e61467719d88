#include "cli/bench/speed.hpp"
#include "os/process.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("A speed trial times every move, and is held to the targets that it has") {
    cli::Speed speed = cli::measure({ai::Level::captain, "kids", "kids", 3});
    CHECK(speed.moves >= 24);
    CHECK(speed.mean_ms > 0);
    CHECK(speed.p99_ms >= speed.mean_ms);
    CHECK(speed.meets_targets());
    speed.trial.mean_target_ms = speed.mean_ms / 2;
    CHECK(!speed.meets_targets());
    speed.trial.mean_target_ms.reset();
    speed.trial.p99_target_ms = speed.p99_ms / 2;
    CHECK(!speed.meets_targets());
}

TEST_CASE("Peak memory counts what was used and freed") {
    constexpr std::size_t kBytes = 64'000'000;
    CHECK(std::string(kBytes, 'x').back() == 'x');
    CHECK(os::peak_memory_bytes() > kBytes);
}

}  // namespace seabattle::testing
