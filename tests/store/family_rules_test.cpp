#include "support/family_rules.hpp"

#include "review/handicap.hpp"
#include "review/review.hpp"
#include "review/verify.hpp"
#include "rules/fleet_search.hpp"
#include "rules/placement.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("a game under every rule is stored, verified and reviewed") {
    const game::Record record = played(new_game(3, kEveryRule, ai::Level::admiral));
    const std::string text = store::record_text(record);
    REQUIRE(text.find("; names ") != std::string::npos);
    CHECK(text.find("\"version\": 3") != std::string::npos);
    CHECK(store::parse_record(text) == record);
    CHECK(review::verify(record).result != review::Verification::Result::fails);
    const game::Game game{record.setup, record.log};
    CHECK(review::review_game(game).finish().shots.size() == record.log.volleys().size());

    // A mine that has not gone off is sealed too.
    game::Record moved = resigned(new_game(3, "size=9x9 fleet=1 mines=1"));
    const Fleet fleet = moved.setup.sides.away.fleet.value();
    const Rules& rules = moved.setup.rules;
    moved.setup.sides.away.fleet.emplace(
        rules, fleet.ships(),
        CellSet{(rules.sea() - rules.berth(fleet.cells()) - fleet.mines()).first()});
    CHECK(review::verify(moved).result == review::Verification::Result::fails);
}

TEST_CASE(
    "under every rule, a computer fires alike at two fleets for as long as they answer alike") {
    Random random{Seed{1}};
    for (const std::string& pairing : rule_pairings()) {
        const Rules rules = parse_rules("size=7x7 fleet=3,2,1 " + pairing);
        const game::Contender computer = game::contender_of({ai::Level::admiral, Seed{2}}, rules);
        const auto game_at = [&](const Fleet& fleet) {
            game::Game game{{rules, Side::home, {computer, {game::Nobody{}, fleet}}}};
            play_out(game);
            return game.seen_by(Side::home);
        };
        const Observation one = game_at(random_fleet(rules, random));
        const Observation start = one.after(one.shots().size() / 3);
        const Observation other =
            game_at(search_fleet(start, {}, random, kThoroughSearch).fleet.value());
        CHECK(other.after(start.shots().size()) == start);
    }
}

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
