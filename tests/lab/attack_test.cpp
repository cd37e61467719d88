#include "ai/layouts.hpp"
#include "ai/simulation.hpp"
#include "base/estimate.hpp"
#include "lab/attack/sleuth.hpp"
#include "lab/attack/trick_search.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

template <typename Draw>
std::vector<Fleet> fleets_of(int count, Draw draw) {
    std::vector<Fleet> fleets;
    std::generate_n(std::back_inserter(fleets), count, draw);
    return fleets;
}

/// What a sleuth that has studied the `examples` needs for the `targets`.
double sleuth_needs(const Rules& rules, std::span<const Fleet> examples,
                    std::span<const Fleet> targets) {
    Random random{Seed{1}};
    const attack::Sleuth sleuth{rules, examples, random};
    const auto aim = [&](const Observation& seen) { return sleuth.aim(seen, 1, random); };
    Estimate shots;
    for (const Fleet& fleet : targets) {
        shots.add(static_cast<double>(ai::fire_until_sunk(rules, fleet, aim).shots().size()));
    }
    return shots.mean();
}

TEST_CASE("A timeline tells when a ship would have been found, and what that would have spared") {
    const attack::Timeline timeline{
        position("size=5x5 fleet=1", "C3 miss, C4 miss, A1 miss, E5 sunk E5")};
    CHECK(timeline.finds(Ship::on(cells("C4 C5"))) == 2);
    CHECK(timeline.finds(Ship::on(cells("E1"))) > 4);
    CHECK(timeline.spared(cells("C4 A1 B1"), 2) == 1);
    const attack::Timeline heard{position("fleet=1 miss=near", "B2 miss, J10 sunk J10")};
    CHECK(heard.finds(Ship::on(cells("A1"))) < heard.finds(Ship::on(cells("E5"))) - 10);
}

TEST_CASE("A trick finds the last cell of a shooter that fires in reading order") {
    const Rules rules = parse_rules("size=6x6 fleet=1");
    Random random{Seed{GENERATE(1U, 2U, 3U)}};
    attack::Trick trick{rules, parse_fleet("B1", rules), random};
    for (int move = 0; move < 40; ++move) {
        trick.observe(attack::Timeline{ai::sink_in_reading_order(rules, trick.fleet())});
        trick.move_shortest(attack::PlaceCosts{1}, random);
    }
    CHECK(ai::sink_in_reading_order(rules, trick.fleet()).shots().size() >= 34);
}

TEST_CASE("The search finds three fleets that cost far more than random ones, in its budget") {
    const Rules rules = parse_rules(
        GENERATE("size=6x6 fleet=2,1,1", "size=7x6 fleet=3,1 ships=bent land=C3-D3 mines=1"));
    constexpr int kBudget = 4'000;
    int played = 0;
    const auto play = [&](std::span<const Fleet> fleets) {
        std::vector<Observation> games;
        for (const Fleet& fleet : fleets) {
            games.push_back(ai::sink_in_reading_order(rules, fleet));
            ++played;
        }
        return games;
    };
    Random random{Seed{2}};
    const std::vector<Fleet> tricks = attack::find_tricks(rules, {}, kBudget, play, random);
    CHECK(played == Approx(kBudget).epsilon(0.25));
    Estimate usual;
    for (const Observation& game :
         play(fleets_of(100, [&] { return random_fleet(rules, random); }))) {
        usual.add(static_cast<double>(game.shots().size()));
    }
    REQUIRE(tricks.size() == 3);
    for (const Observation& game : play(tricks)) {
        CHECK(static_cast<double>(game.shots().size()) > usual.mean() + 8);
    }
}

TEST_CASE("A sleuth sinks a fleet that never changes without a miss") {
    const Rules rules = parse_rules(GENERATE("kids", "size=6x6 fleet=3,2,2,1 sunk=silent"));
    const std::vector<Fleet> same(200, parse_fleet("A1-C1 F1-F2 A3-A4 D5", rules));
    CHECK(sleuth_needs(rules, same, std::span{same}.first(5)) == rules.decks());
}

TEST_CASE("A sleuth sinks a lopsided family far sooner than one that has studied uniform fleets") {
    const Rules rules =
        parse_rules(GENERATE("size=7x7 fleet=3,2,1", "size=8x8 fleet=3,2,1 ships=bent land=F4,B2"));
    Random random{Seed{3}};
    const auto lopsided = [&] {
        return ai::sequential_fleet(
            rules, [](const Ship& ship) { return ship.bottom_right().col < 3; }, random);
    };
    const std::vector<Fleet> uniform = fleets_of(200, [&] { return random_fleet(rules, random); });
    const std::vector<Fleet> examples = fleets_of(200, lopsided);
    const std::vector<Fleet> fresh = fleets_of(30, lopsided);
    CHECK(sleuth_needs(rules, examples, fresh) < 0.7 * sleuth_needs(rules, uniform, fresh));
}

TEST_CASE("A sleuth's salvo has distinct cells that are not yet marked") {
    const Rules rules = parse_rules("size=5x5 fleet=2,1 turn=salvo");
    Random random{Seed{4}};
    const attack::Sleuth sleuth{rules, fleets_of(20, [&] { return random_fleet(rules, random); }),
                                random};
    const Observation seen = position(to_string(rules), "C3 sunk C3");
    const std::vector<Cell> salvo = sleuth.aim(seen, 25, random);
    CellSet fired;
    for (const Cell cell : salvo) {
        fired.insert(cell);
    }
    CHECK(salvo.size() == 16);
    CHECK(fired == seen.unmarked());
}

TEST_CASE("A sleuth's salvo does not look for one ship twice") {
    const Rules rules = parse_rules("size=6x6 fleet=3,2 turn=salvo");
    Random random{Seed{5}};
    const Fleet fleet = parse_fleet("A1-C1 F5-F6", rules);
    const attack::Sleuth sleuth{rules, std::vector<Fleet>(200, fleet), random};
    for (int game = 0; game < 10; ++game) {
        const std::vector<Cell> salvo = sleuth.aim(Observation{rules}, 2, random);
        CHECK(fleet.ship_at(salvo.at(0)).value() != fleet.ship_at(salvo.at(1)).value());
    }
}

}  // namespace
}  // namespace seabattle::testing
