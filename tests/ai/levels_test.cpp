#include <cmath>
#include <map>
#include <set>

#include "ai/games.hpp"
#include "ai/odds.hpp"
#include "rules/fleet_search.hpp"
#include "support/catch.hpp"
#include "support/random_rules.hpp"

namespace seabattle::testing {
namespace {

using ai::Computer;
using ai::Level;

/// The hits on ships that are in truth still afloat.
CellSet open_wounds(const Fleet& fleet, const CellSet& hits) {
    CellSet wounds;
    for (const Ship& ship : fleet.ships()) {
        wounds |= hits.includes(ship.cells()) ? CellSet{} : ship.cells() & hits;
    }
    return wounds;
}

void check_state(Level level, const Observation& seen, const Fleet& fleet,
                 const ai::Decision& decision) {
    const ai::State state = decision.state;
    const Cell cell = decision.cells.front();
    if (level == Level::parrot || level == Level::cadet) {
        REQUIRE(state == ai::State::hunt);
        return;
    }
    const ai::Deductions known = ai::deduce(seen);
    REQUIRE(known.open.contains(cell));
    if (state == ai::State::hunt) {
        const bool leads_may_wait = level >= Level::commodore &&
                                    seen.rules().touch == Touch::none &&
                                    seen.rules().sinking == Sinking::silent;
        REQUIRE((leads_may_wait || open_wounds(fleet, seen.hits()).empty()));
        return;
    }
    REQUIRE(known.wounded.with_sides().contains(cell));
    if (state == ai::State::destroy) {
        REQUIRE(std::ranges::any_of(known.wounded,
                                    [&](Cell hit) { return known.line_ends(hit).contains(cell); }));
    }
}

void check_whole_game(const Computer& computer, const Rules& rules) {
    INFO(to_string(rules) << ", " << ai::kLevelWords.name(computer.level) << ", seed "
                          << to_string(computer.seed));
    const Fleet fleet = computer.place(rules);
    const int guns = rules.turn == Turn::salvo ? static_cast<int>(rules.fleet.size()) : 1;
    Observation seen{rules};
    while (!seen.all_sunk()) {
        const ai::Decision decision = computer.decide(seen, guns);
        const std::vector<Cell>& volley = decision.cells;
        REQUIRE((!volley.empty() && std::ssize(volley) <= guns));
        check_state(computer.level, seen, fleet, decision);
        const CellSet allowed = computer.level == Level::parrot ? seen.unshot() : seen.unmarked();
        for (const Cell cell : volley) {
            REQUIRE(allowed.contains(cell));
            fire(seen, fleet, cell);
        }
    }
    REQUIRE(computer.aim(seen, guns).empty());
}

TEST_CASE("Under any rules every level fires legally, true to its state, and to the end") {
    Random random{Seed{1}};
    for (int game = 0; game < 60; ++game) {
        const Rules rules = any_rules(random, game % 10 == 0 ? 15 : 8, 8);
        for (const Level level : ai::kLevelWords.values()) {
            check_whole_game({level, Seed{random.next()}}, rules);
        }
    }
}

TEST_CASE("Fleets that only just fit are placed and sunk") {
    const char* rules = GENERATE("size=5x5 fleet=5,5,5", "size=5x5 fleet=1,1,1,1,1,1,1,1,1",
                                 "size=7x7", "size=7x7 sunk=silent turn=salvo",
                                 "size=5x5 fleet=5,4,4,3,3,2,2,1,1 touch=free sunk=length",
                                 "size=5x15 fleet=6,6,6,6,6,6");
    for (const Level level : ai::kLevelWords.values()) {
        check_whole_game({level, Seed{2}}, parse_rules(rules));
    }
}

TEST_CASE("Sailor, Commodore and Admiral never fire where no fleet could have a deck") {
    const Level level = GENERATE(Level::sailor, Level::commodore, Level::admiral);
    const Rules rules = parse_rules(GENERATE("kids", "size=6x6 fleet=3,2,2 turn=salvo"));
    Random random{Seed{3}};
    for (int game = 0; game < 15; ++game) {
        const Computer computer{level, Seed{random.next()}};
        const Fleet fleet = random_fleet(rules, random);
        for (Observation seen{rules}; !seen.all_sunk();) {
            const ai::Census census = ai::take_census(seen, ai::kOddsEffort, random);
            REQUIRE(census.exact);
            for (const Cell cell : computer.aim(seen, rules.turn == Turn::salvo ? 3 : 1)) {
                REQUIRE(census.decks()[cell] > 0);
                fire(seen, fleet, cell);
            }
        }
    }
}

TEST_CASE("Two fleets that give the same answers draw the same shots") {
    for (const Sinking sinking : kSinkingWords.values()) {
        for (const Level level : ai::kLevelWords.values()) {
            const Rules rules{.sinking = sinking};
            const Computer computer{level, Seed{4}};
            const Fleet fleet = parse_fleet(kSomeFleet, rules);
            const Observation seen = shoot_at(computer, rules, fleet, 25);
            Random random{Seed{4}};
            const Fleet twin = search_fleet(seen, {}, random, kThoroughSearch).fleet.value();
            REQUIRE(twin != fleet);
            CHECK(shoot_at(computer, rules, twin, 25) == seen);
        }
    }
}

TEST_CASE("No level's opening can be foreseen") {
    constexpr int kGames = 150;
    const Level level = GENERATE(from_range(ai::kLevelWords.values()));
    const Fleet fleet = parse_fleet(kSomeFleet, {});
    std::map<Cell, int> first_shots;
    std::set<std::string> openings;
    for (std::uint64_t game = 0; game < kGames; ++game) {
        const Observation seen = shoot_at({level, Seed{game}}, {}, fleet, 10);
        ++first_shots[seen.shots().front().cell];
        std::string opening;
        for (const Shot& shot : seen.shots()) {
            opening += to_string(shot.cell);
        }
        openings.insert(opening);
    }
    double entropy = 0;
    for (const auto& [cell, times] : first_shots) {
        entropy -= std::log2(1.0 * times / kGames) * times / kGames;
    }
    CHECK(entropy >= 4);
    CHECK(openings.size() >= kGames - 1);
}

TEST_CASE("Each level needs fewer shots at a level below than that needs at it", "[long]") {
    const auto lead = [](Level level, Level below, int games) {
        return mean_of(games, [&](Seed seed) {
            const Computer stronger{level, seed};
            const Computer weaker{below, derive(seed, "weaker")};
            return shots_to_sink(weaker, {}, stronger.place({})) -
                   shots_to_sink(stronger, {}, weaker.place({}));
        });
    };
    CHECK(lead(Level::cadet, Level::parrot, 50) > 3);
    CHECK(lead(Level::sailor, Level::cadet, 200) > 3);
    CHECK(lead(Level::captain, Level::sailor, 200) > 3);
    CHECK(lead(Level::admiral, Level::captain, 30) > 3);
    // These steps are about three shots each, and this many games show no more than their sign.
    CHECK(lead(Level::commodore, Level::captain, 60) > 0);
    CHECK(lead(Level::admiral, Level::commodore, 60) > 0);
}

}  // namespace
}  // namespace seabattle::testing
