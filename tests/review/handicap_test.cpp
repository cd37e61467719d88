#include "review/handicap.hpp"

#include <algorithm>

#include "rules/rules_notation.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("every handicap of every preset can be played, and leads back to it") {
    for (const Preset& preset : presets()) {
        const std::vector<Rules> steps = review::handicaps_for(preset.rules);
        REQUIRE((steps.size() > 4 && steps[steps.size() / 2] == preset.rules));
        for (const Rules& step : steps) {
            REQUIRE(parse_rules(to_string(step)) == step);
            REQUIRE(without_handicap(step) == preset.rules);
        }
    }
}

TEST_CASE("the search stops at the handicap that is nearest to even") {
    const int even = GENERATE(-3, 0, 2);
    review::EvenOdds odds{Rules{}};
    while (odds.searching()) {
        odds.add(std::clamp(5 + 2 * (odds.help() - even), 0, review::EvenOdds::kGamesAtATime));
    }
    CHECK(odds.help() == even);
    odds.step(100);
    CHECK(review::count_wins(odds.rules(), {ai::Level::captain, ai::Level::captain}, Seed{1}, 10)
              .finish() == 10);
}

}  // namespace
}  // namespace seabattle::testing
