#include "support/family_rules.hpp"

#include "game/challenge.hpp"
#include "game/duel.hpp"
#include "game/game.hpp"
#include "rules/fleet_search.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

game::Game mined_game(std::string_view more_rules = "") {
    const Rules rules = parse_rules("size=6x6 fleet=2,1 mines=2 " + std::string{more_rules});
    const game::Contender side{.fleet = parse_fleet("A1-B1 F6 *D3 *A5", rules)};
    return game::Game{{rules, Side::home, {side, side}}};
}

TEST_CASE("a mine ends the turn, and the game waits for a true and fresh deck") {
    game::Game game = mined_game();
    game::fire(game, std::vector{at("D3")});
    REQUIRE(game.due().is(Due::Kind::name, Side::home));
    CHECK_THROWS_WITH(game.apply({Side::away, Called{{at("A1")}}}), mentions("yet to be named"));
    CHECK_THROWS_WITH(game.apply({Side::home, Named{{at("A5")}}}), mentions("no deck there"));
    CHECK_THROWS_AS(game.apply({Side::away, Named{{at("A1")}}}), game::IllegalEvent);
    game.apply({Side::home, Named{{at("A1")}}});
    CHECK(game.seen_by(Side::away).named() == CellSet{at("A1")});
    REQUIRE(game.due().is(Due::Kind::call, Side::away));

    game::fire(game, std::vector{at("C6")});
    game::fire(game, std::vector{at("A5")});
    CHECK_THROWS_WITH(game.apply({Side::home, Named{{at("A1")}}}),
                      mentions("neither hit nor named"));
    CHECK(game::Game{game.secret_setup(), Log{game.log().volleys()}}.due().kind == Due::Kind::name);
}

TEST_CASE("a false naming from a hidden fleet is a false answer once that is shown") {
    const game::Game open = mined_game();
    game::Setup setup = open.secret_setup();
    setup.sides.home = {game::Friend{}};
    game::Game game{setup};
    game::fire(game, std::vector{at("D3")});
    game.apply({Side::home, Named{{at("E1")}}});
    game.apply({Side::away, Ended{Ending::resigned}});
    std::optional<game::Foul::Kind> foul;
    try {
        game.apply({Side::home, Revealed{open.secret_setup().sides.home.fleet}});
    } catch (const game::IllegalEvent& illegal) {
        foul = illegal.kind();
    }
    CHECK(foul == game::Foul::Kind::false_answer);
}

TEST_CASE("a salvo owes a deck for each mine, as far as there are any") {
    game::Game game = mined_game("turn=salvo");
    const bool wounded = GENERATE(false, true);
    if (wounded) {
        game::fire(game, std::vector{at("F1")});
        game::fire(game, std::vector{at("A1"), at("B1")});
        game::fire(game, std::vector{at("D3")});
        game.apply({Side::home, Named{{at("F6")}}});
        game::fire(game, std::vector{at("F1")});
    }
    game::fire(game, wounded ? std::vector{at("A5")} : std::vector{at("D3"), at("A5")});
    CHECK(game.due().kind == (wounded ? Due::Kind::call : Due::Kind::name));
    CHECK(game.due().shots == 2);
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
        const Observation start =
            one.after(one.uses().empty() ? one.answers() / 3 : one.uses().back().answers);
        const Observation other =
            game_at(search_fleet(start, {}, random, kThoroughSearch).fleet.value());
        CHECK(other.after(start.answers()) == start);
    }
}

TEST_CASE("codes carry every rule, and a duel is refused only with mines, salvos or weapons") {
    Random random{Seed{1}};
    std::vector<std::string> texts = rule_pairings();
    texts.insert(texts.end(),
                 {std::string{kEveryRule}, "ships=bent land=J1 ownsize=9x8 ownfleet=6,5"});
    for (const std::string& text : texts) {
        const Rules rules = parse_rules(text);
        const game::Challenge challenge{rules, ai::Level::sailor,
                                        random_fleet(rules.theirs(), random), 40};
        REQUIRE(std::get<game::Challenge>(game::decode(game::encode(challenge))) == challenge);
        const game::Duel duel{
            .rules = rules,
            .opener = {"Оля", random_fleet(rules.ours(), random), {rules.theirs().sea().first()}},
            .answerer = {{"Taras", challenge.fleet, {rules.ours().sea().nth(9)}}},
            .decided = true};
        const auto decoded = game::decode_duel(game::encode(duel));
        CHECK((std::holds_alternative<game::Duel>(decoded) &&
               std::get<game::Duel>(decoded) == duel) ==
              (rules.mines == 0 && rules.turn != Turn::salvo && !rules.arms));
    }
}

}  // namespace
}  // namespace seabattle::testing
