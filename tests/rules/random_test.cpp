#include "base/random.hpp"

#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("a derived seed is the start of the SHA-256 of parent, purpose and index") {
    // printf '1/shoot/2' | sha256sum
    CHECK(derive(Seed{1}, "shoot", 2) == Seed{0xc569d6c3e81ea605ULL});
}

TEST_CASE("the generator is xoshiro256** seeded by SplitMix64") {
    Random random{Seed{0}};
    CHECK(random.next() == 0x99ec5f36cb75f2b4ULL);
    CHECK(random.next() == 0xbf6e1f784956452aULL);
}

TEST_CASE("fresh seeds differ") {
    CHECK(fresh_seed() != fresh_seed());
}

}  // namespace seabattle::testing
