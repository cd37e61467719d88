#include "ai/admiral/boats.hpp"

#include "ai/layouts.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

constexpr std::size_t kOnTheBorder = 4;

CellSet boats_of(const Fleet& fleet, const Rules& rules) {
    return fleet.cells() & ai::room_for_boats(rules, fleet);
}

TEST_CASE("Redrawing moves only the one-deckers, to where their weights lead") {
    const Rules rules = parse_rules("size=10x10 fleet=4,3,1,1,1,1,1");
    ai::BoatWeights boats{};
    for (ai::Surroundings& weights : boats) {
        weights.at(kOnTheBorder) = 20;
    }
    Random random{Seed{1}};
    for (int game = 0; game < 20; ++game) {
        const Fleet before = random_fleet(rules, random);
        const Fleet after = ai::redraw_boats(rules, before, boats, {}, random).fleet;
        CHECK(after.cells() - boats_of(after, rules) == before.cells() - boats_of(before, rules));
        CHECK(boats_of(after, rules).size() == 5);
        CHECK_FALSE(boats_of(after, rules).meets(ai::inland(rules.size)));
    }
}

TEST_CASE("One-deckers that run out of room stay where they were") {
    const Rules rules = parse_rules("size=5x5 fleet=1,1,1,1,1,1,1,1,1");
    Random random{Seed{2}};
    const Fleet only = random_fleet(rules, random);
    ai::BoatWeights boats{};
    boats.front().at(kOnTheBorder) = -20;
    for (int game = 0; game < 20; ++game) {
        CHECK(ai::redraw_boats(rules, only, boats, {}, random).fleet.cells() == only.cells());
    }
}

TEST_CASE("The gradient of a draw is what was drawn, less what was to be expected") {
    const Rules rules = parse_rules("size=5x5 fleet=1");
    Random random{Seed{3}};
    const Fleet start = random_fleet(rules, random);
    for (int game = 0; game < 20; ++game) {
        const ai::DrawnFleet drawn = ai::redraw_boats(rules, start, {}, {}, random);
        const bool ashore = ai::depth_of(drawn.fleet.cells().first(), rules.size) == 0;
        CHECK(drawn.gradient.at(kOnTheBorder) == Approx(2 * ((ashore ? 1 : 0) - 16.0 / 25)));
    }
}

}  // namespace
}  // namespace seabattle::testing
