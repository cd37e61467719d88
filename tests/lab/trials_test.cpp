#include "lab/tune/trials.hpp"

#include "lab/tune/bait.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("A trial shows what memory gains against a habit, and against an old fleet") {
    const tune::Trial trial{parse_rules("kids"), Seed{1}, 20};
    const tune::Opponent habit = tune::opponent_named("even-rows");
    CHECK(tune::shots_against(habit, 20, trial).mean() <
          tune::shots_against(habit, 0, trial).mean());
    CHECK(tune::shots_at_old_fleet(3, trial).mean() <
          0.7 * tune::shots_at_old_fleet(0, trial).mean());
}

TEST_CASE("A trial shows that Admiral learns to hide from someone who fires in reading order") {
    const tune::Trial trial{parse_rules("size=6x6 fleet=2"), Seed{1}, 20};
    CHECK(tune::shots_of_a_reader(6, trial).mean() > tune::shots_of_a_reader(0, trial).mean() + 5);
}

TEST_CASE("An unknown opponent, or a bait without its tricks, is refused with the cause") {
    CHECK_THROWS_WITH(tune::opponent_named("nobody"), mentions("give one of uniform, sequential"));
    CHECK_THROWS_WITH(tune::shots_under(tune::Bait::turns, {}, {}), mentions("needs a --trick"));
}

}  // namespace seabattle::testing
