#include "cli/run.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("The levels play exactly as they did") {
    // After a deliberate change in play, put here what `seabattle-cli bench --signature` prints,
    // and raise ai::kEngineVersion if the old play was released.
    const std::string pinned = "a3ecd817e8d6c26c";
    CHECK(run_cli({"bench", "--signature"}).out == pinned + '\n');
}

}  // namespace seabattle::testing
