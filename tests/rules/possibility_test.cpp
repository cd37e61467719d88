#include "rules/possibility.hpp"
#include "rules/fleet_search.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/random_rules.hpp"

namespace seabattle::testing {

TEST_CASE("the sweep agrees with exhaustive backtracking, whatever is answered") {
    Random random{Seed{9}};
    int impossible = 0;
    for (int game = 0; game < 60; ++game) {
        Observation seen{any_rules(random, 6, 4)};
        while (!seen.unmarked().empty() && !seen.all_sunk()) {
            const Cell cell = random.pick(seen.unmarked());
            Observation next = seen;
            next.record({cell, random.below(3) == 0 ? Answer::hit() : Answer::miss()});
            const SearchResult truth = search_fleet(next, {}, random, kThoroughSearch);
            INFO(to_string(seen.rules()) << ", game " << game << ", " << to_string(cell));
            REQUIRE(sweep_for_fleet(next, std::nullopt) ==
                    (truth.fleet ? Possibility::possible : Possibility::impossible));
            impossible += truth.fleet ? 0 : 1;
            const std::vector<Answer> answers = possible_answers(seen, cell);
            REQUIRE_FALSE(answers.empty());
            seen.record({cell, random.pick(answers)});
        }
    }
    CHECK(impossible > 100);
}

TEST_CASE("a sweep that runs out of states does not know") {
    CHECK(sweep_for_fleet(Observation{Rules{}}, 10) == Possibility::unknown);
}

TEST_CASE("under the presets, always missing or always hitting never leads to a dead end",
          "[long]") {
    for (const Preset& preset : presets()) {
        for (const Answer& wish : {Answer::miss(), Answer::hit()}) {
            Random random{Seed{1}};
            Observation seen{preset.rules};
            while (!seen.all_sunk()) {
                const Cell cell = random.pick(seen.unmarked());
                const std::vector<Answer> answers = possible_answers(seen, cell);
                INFO(preset.name << ", shot " << seen.shots().size());
                REQUIRE_FALSE(answers.empty());
                seen.record({cell, std::ranges::count(answers, wish) > 0 ? wish : answers.back()});
            }
        }
    }
}

TEST_CASE("more scattered hits than ships are impossible") {
    Observation seen = position("western", "A1 hit, C3 hit, E5 hit, G7 hit, I9 hit");
    CHECK(possible_answers(seen, parse_cell("J2", kLargestBoard)) == std::vector{Answer::miss()});
    CHECK_THROWS_WITH(record_checked(seen, shot("J2 hit")), mentions("no legal fleet"));
}

TEST_CASE("the possible answers include each way to sink") {
    const Observation seen = position("western", "A1 hit, B1 hit");
    CHECK(possible_answers(seen, {2, 0}) == std::vector{Answer::miss(), Answer::hit(),
                                                        Answer::sunk(Length{3}),
                                                        Answer::sunk(Length{2})});
    CHECK(possible_answers(seen, {0, 0}).empty());
}

TEST_CASE("the possible prefix ends before the first impossible answer") {
    const Observation seen = position("classic", "A1 hit, B1 miss, E5 miss, A2 miss, F6 miss");
    for (std::size_t count = 0; count <= seen.shots().size(); ++count) {
        CHECK(possible_prefix(seen.after(count)) == std::min<std::size_t>(count, 3));
    }
}

}  // namespace seabattle::testing
