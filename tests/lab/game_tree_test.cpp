#include "lab/attack/game_tree.hpp"

#include <numeric>

#include "ai/census.hpp"
#include "lab/tune/audit.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

/// Only the top row is sea.
Rules one_row(std::string_view more) {
    return parse_rules("size=5x5 land=A2-E2,A3-E3,A4-E4,A5-E5 " + std::string{more});
}

TEST_CASE("Games that can be solved on paper have that value") {
    // A one-decker among five cells is found halfway through. A two-decker takes B1 or D1, the
    // other one half of the time, and then one of two sides.
    const auto [fleet, shots] = GENERATE(std::pair{"fleet=1", 3.0}, std::pair{"fleet=2", 3.0},
                                         std::pair{"fleet=4", 4.5}, std::pair{"fleet=5", 5.0});
    const attack::GameTree::Value value = attack::GameTree{one_row(fleet)}.value(4'000);
    CAPTURE(fleet);
    CHECK(value.least <= shots + 1e-9);
    CHECK(value.most >= shots - 1e-9);
    CHECK(value.most - value.least < 0.05);
}

TEST_CASE("The tree has every fleet once, and its reply costs what it says") {
    const Rules rules =
        parse_rules("size=5x5 land=D1-D5,E1-E5,A4-C4,A5-C5 " +
                    std::string{GENERATE("fleet=2,1", "fleet=2,2 touch=free sunk=silent",
                                         "fleet=3 ships=bent", "fleet=1,1 miss=near")});
    const attack::GameTree tree{rules};
    Random random{Seed{1}};
    CHECK(static_cast<double>(tree.fleets().size()) ==
          ai::take_census(Observation{rules}, ai::Effort{10'000}, random).fleets);
    std::vector<double> chances(tree.fleets().size());
    std::ranges::generate(chances, [&] { return random.fraction(); });
    const attack::GameTree::Reply reply = tree.best_reply(chances);
    CHECK(std::inner_product(chances.begin(), chances.end(), reply.costs.begin(), 0.0) ==
          Approx(reply.shots));
    CHECK(std::ranges::min(reply.costs) >= rules.decks());
}

TEST_CASE("A board that is too large to solve is refused, and so are mines") {
    CHECK_THROWS_WITH(attack::GameTree{Rules{}}, mentions("over 1000 fleets"));
    CHECK_THROWS_WITH(attack::GameTree{one_row("fleet=1 mines=1")}, mentions("mines"));
}

TEST_CASE(
    "Both audits find a trick that costs the value at least, and a shooter that needs no more") {
    const tune::Trial trial{one_row("fleet=1"), Seed{1}, 400};
    for (const tune::Attack& found : {tune::exact_attack(attack::GameTree{trial.rules}, trial),
                                      tune::inside_attack(600, trial)}) {
        CHECK(found.trick.mean() > 3 - 3 * found.trick.error());
        CHECK(found.shooter.mean() < 3 + 3 * found.shooter.error());
    }
}

}  // namespace
}  // namespace seabattle::testing
