#include "game/scenario.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"

namespace seabattle::testing {

TEST_CASE("practice hides the computer's fleet afresh, unless its salvos would then be illegal") {
    const auto [rules, moves] = GENERATE(std::pair{"quick", true}, std::pair{"salvo", true},
                                         std::pair{"sunk=silent turn=salvo", false});
    const game::Record before = played(new_game(1, rules), 4);
    game::SeedSource seeds{Seed{1}};
    const game::Scenario scenario =
        game::Scenario::practice(game::Game{before.setup, before.log}, before.engines);
    const game::Record practice = game::prepare(scenario, "", {}, seeds);
    CHECK((practice.setup.sides.away.fleet != before.setup.sides.away.fleet) == moves);
    CHECK(practice.setup.sides.home == before.setup.sides.home);
    CHECK(game::Game{practice.setup, practice.log}.log() == before.log);
    CHECK_FALSE(practice.commitment);
}

TEST_CASE("only Admiral is given the memory, and only in a regular game") {
    ai::Memory memory;
    memory.add({Rules{}, parse_fleet(kSomeFleet, {})});
    const auto remembers = [&](ai::Level level, game::Purpose purpose) {
        game::Scenario scenario = game::Scenario::against({}, level);
        scenario.purpose = purpose;
        game::SeedSource seeds{Seed{1}};
        return game::prepare(scenario, "", memory, seeds).computer().memory == memory;
    };
    CHECK(remembers(ai::Level::admiral, game::Purpose::regular));
    CHECK_FALSE(remembers(ai::Level::admiral, game::Purpose::challenge));
    CHECK_FALSE(remembers(ai::Level::commodore, game::Purpose::regular));
}

}  // namespace seabattle::testing
