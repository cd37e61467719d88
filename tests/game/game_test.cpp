#include "game/game.hpp"

#include <set>

#include "game/seed_source.hpp"
#include "rules/fleet_search.hpp"
#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/positions.hpp"
#include "support/random_rules.hpp"

namespace seabattle::testing {

TEST_CASE("a view holds a fleet only if no person is shooting at it, or the game is over") {
    const Rules rules;
    const game::Contender person{.fleet = parse_fleet(kSomeFleet, rules)};
    const game::Contender computer = game::contender_of({ai::Level::cadet, Seed{1}}, rules);

    game::Game usual{{rules, Side::home, {person, computer}}};
    CHECK(usual.view().home.fleet == person.fleet);
    CHECK_FALSE(usual.view().away.fleet);
    usual.apply({Side::home, Ended{Ending::resigned}});
    CHECK(usual.view().away.fleet == computer.fleet);

    const game::View shared = game::Game{{rules, Side::home, {person, person}}}.view();
    CHECK_FALSE((shared.home.fleet || shared.away.fleet));
    const game::View watched = game::Game{{rules, Side::home, {computer, computer}}}.view();
    CHECK((watched.home.fleet && watched.away.fleet));
}

TEST_CASE("any two levels play any rules to the end, and a game cut short goes on the same") {
    Random random{Seed{5}};
    for (const ai::Level home : ai::kLevelWords.values()) {
        for (const ai::Level away : ai::kLevelWords.values()) {
            const Rules rules = any_rules(random, 7, 4);
            INFO(to_string(rules));
            const game::Setup setup{rules,
                                    random.pick(kBothSides),
                                    {game::contender_of({home, Seed{random.next()}}, rules),
                                     game::contender_of({away, Seed{random.next()}}, rules)}};
            game::Game whole{setup};
            play_out(whole);
            REQUIRE(whole.winner());
            CHECK(whole.seen_by(*whole.winner()).hits() ==
                  setup.sides[other(*whole.winner())].fleet->cells());

            const Log half = whole.log().first(whole.log().volleys().size() / 2);
            game::Game resumed{setup, half};
            play_out(resumed);
            CHECK(resumed.log() == whole.log());
        }
    }
}

TEST_CASE("two fleets that give the same answers draw the same shots") {
    const Rules rules = parse_rules(GENERATE("classic", "silent"));
    for (const ai::Level level : ai::kLevelWords.values()) {
        const game::Contender computer = game::contender_of({level, Seed{4}}, rules);
        const auto seen_after_firing_at = [&](const Fleet& fleet) {
            game::Game game{{rules, Side::away, {{.fleet = fleet}, computer}}};
            while (game.seen_by(Side::away).shots().size() < 15) {
                const auto move = computers_move(game);
                game::fire(game, move ? move->cells
                                      : std::vector{game.seen_by(Side::home).unshot().first()});
            }
            return Observation{game.seen_by(Side::away)};
        };
        const Fleet fleet = parse_fleet(kSomeFleet, rules);
        const Observation seen = seen_after_firing_at(fleet);
        Random random{Seed{4}};
        const Fleet twin = search_fleet(seen, {}, random, kThoroughSearch).fleet.value();
        REQUIRE(twin != fleet);
        CHECK(seen_after_firing_at(twin) == seen);
    }
}

TEST_CASE("the side that starts is drawn, and then alternates") {
    std::set<Side> firsts;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        game::SeedSource seeds{Seed{seed}};
        const Side first = seeds.next_to_start();
        firsts.insert(first);
        CHECK(seeds.next_to_start() == other(first));
        CHECK(seeds.next_to_start() == first);
    }
    CHECK(firsts.size() == 2);
}

TEST_CASE("a seed source repeats itself only when it has a seed") {
    game::SeedSource seeded{Seed{7}};
    const Seed first = seeded.draw("computer");
    CHECK(first == game::SeedSource{Seed{7}}.draw("computer"));
    CHECK(first != seeded.draw("computer"));
    CHECK(first != game::SeedSource{Seed{7}}.draw("placement"));
    CHECK(game::SeedSource{std::nullopt}.draw("computer") !=
          game::SeedSource{std::nullopt}.draw("computer"));
}

}  // namespace seabattle::testing
