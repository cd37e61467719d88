#include "cli/run.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("The levels play exactly as they did") {
    // After a deliberate change in play, put here what `seabattle-cli bench --signature` prints,
    // and raise ai::kEngineVersion if the old play was released.
    const std::string pinned = "e6e3e29d9c86a769";
    CHECK(run_cli({"bench", "--signature"}).out == pinned + '\n');
}

}  // namespace seabattle::testing
