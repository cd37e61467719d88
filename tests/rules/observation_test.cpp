#include "rules/observation.hpp"

#include "rules/fleet_search.hpp"
#include "rules/possibility.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/random_rules.hpp"

namespace seabattle::testing {
namespace {

bool gives_the_answers(const Fleet& fleet, const Observation& seen) {
    CellSet hits;
    return std::ranges::all_of(seen.shots(), [&](const Shot& fired) {
        const Answer answer = answer_shot(seen.rules(), fleet, hits, fired.cell);
        hits |= fleet.cells() & CellSet{fired.cell};
        return answer == fired.answer;
    });
}

}  // namespace

TEST_CASE("the water round a wreck, and at the corners of a hit, is proven") {
    CHECK(position("classic", "A1 hit, B1 sunk A1-B1").proven_water() == cells("C1 A2 B2 C2"));
    CHECK(position("classic", "E5 hit").proven_water() == cells("D4 F4 D6 F6"));
    CHECK(position("touch=corners", "A1 hit, B1 sunk A1-B1").proven_water() == cells("C1 A2 B2"));
    CHECK(position("touch=free", "A1 hit, B1 sunk A1-B1").proven_water().empty());
}

TEST_CASE("a length names a wreck's cells only where they are plain") {
    CHECK(position("sunk=length", "A1 hit, B1 sunk 2").wreck_cells() == cells("A1 B1"));
    const Observation touching = position("western", "A1 hit, C1 hit, B1 sunk 2");
    CHECK(touching.wrecks().empty());
    CHECK(touching.afloat() == lengths({5, 4, 3, 3}));
}

TEST_CASE("an impossible answer is refused with its cause, and changes nothing") {
    const auto refuses = [](std::string_view rules, std::string_view before, std::string_view next,
                            const std::string& cause) {
        Observation seen = position(rules, before);
        CHECK_THROWS_WITH(record_checked(seen, shot(next)), mentions(cause));
        CHECK(seen == position(rules, before));
    };
    refuses("classic", "C1 hit", "C1 hit", "already been answered");
    refuses("classic", "C1 hit, D1 sunk C1-D1", "D2 hit", "D2 touches the ship sunk at C1-D1");
    refuses("classic", "C1 hit", "D2 hit", "by a corner");
    refuses("classic", "C1 hit", "D1 sunk D1", "touches the hit at C1");
    refuses("classic", "", "D1 sunk C1-D1", "does not match the hits");
    refuses("classic", "", "D1 sunk 1", "names the ship");
    refuses("silent", "", "D1 sunk D1", "answered with \"hit\"");
    refuses("western", "", "D1 sunk 1", "no ship of length 1");
    refuses("western", "A1 hit", "C1 sunk 2", "no legal fleet");
    refuses("classic", "A1 hit, B1 hit, C1 hit", "D1 hit", "no legal fleet");
    refuses("classic", "A1 hit, B1 miss", "A2 miss", "no legal fleet");
    refuses("kids", "", "G1 miss", "off the 6x6 board");
}

TEST_CASE(
    "under any rules, true answers are accepted and the search finds a fleet that gives them") {
    Random random{Seed{4}};
    for (int game = 0; game < 40; ++game) {
        const Rules rules = any_rules(random, 8, 5);
        const Fleet fleet = random_fleet(rules, random);
        INFO(to_string(rules) << ": " << to_string(fleet));
        Observation seen{rules};
        while (!seen.all_sunk()) {
            const Cell cell = random.pick(seen.unshot());
            seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
            REQUIRE_FALSE(seen.proven_water().meets(fleet.cells()));
            REQUIRE(std::ranges::all_of(fleet.ships(),
                                        [&](const Ship& ship) { return seen.admits(ship); }));
            const SearchResult found = search_fleet(seen, {}, random, kThoroughSearch);
            REQUIRE(found.fleet);
            REQUIRE(gives_the_answers(*found.fleet, seen));
        }
    }
}

}  // namespace seabattle::testing
