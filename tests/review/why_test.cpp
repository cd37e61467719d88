#include "review/why.hpp"

#include "review/drills.hpp"
#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

review::Why why_in(const game::Game& game) {
    return review::explain(game, review::review_game(game).finish(), 4).finish();
}

}  // namespace

TEST_CASE("A fleet is recognised with a boat or two moved, but not with its long ships moved") {
    const Rules rules;
    const std::string longer = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 ";
    const auto fleet = [&](const std::string& text) { return parse_fleet(text, rules); };
    ai::Memory memory;
    memory.add({rules, fleet(longer + "A7 C7 E7 G7")});
    memory.add({rules, fleet("A10-D10 F10-H10 A8-C8 E8-F8 H8-I8 A6-B6 A1 C1 E1 G1")});
    const auto near = review::recognise(rules, memory, fleet(longer + "A7 C7 J10 J8"));
    CHECK(near == review::Recognition{fleet(longer + "A7 C7 E7 G7"), 2});
    CHECK_FALSE(
        review::recognise(rules, memory, fleet("J1-J4 J6-J8 B2-D2 F2-G2 B4-C4 E4-F4 A7 C7 E7 G7")));
}

TEST_CASE("Shots at proven water are put down to shooting, on whichever side fires them") {
    game::Game game = tiny_game();
    // Home sinks the three-decker and then fires round it, while away searches.
    fire_all(game, "A1 B1 C1 D1 C4 A2 D2 B2 B5 C2");
    game.apply({Side::home, Ended{Ending::resigned}});
    const review::Why why = why_in(game);
    CHECK(why.shooting < -3);
    CHECK(why.memory == 0);
    CHECK(why == why_in(game));
}

TEST_CASE("A loss with a fleet that Admiral has seen is put down to its memory") {
    const Rules rules = parse_rules("quick");
    const ai::Computer person{ai::Level::captain, Seed{3}};
    const Fleet fleet = person.place(rules);
    ai::Computer admiral{ai::Level::admiral, Seed{4}};
    admiral.memory.add({rules, fleet});
    admiral.memory.add({rules, fleet});
    game::Game game{{rules, Side::home, {{.fleet = fleet}, game::contender_of(admiral, rules)}}};
    while (!game.winner()) {
        game::fire(game, person.aim(game.seen_by(Side::home), 1));
        play_out(game);
    }
    const review::Why why = why_in(game);
    CHECK(why.memory < -8);
    CHECK(why.cause_for(Side::away) == review::Why::Cause::fleet);
}

TEST_CASE("A fresh drill has a wounded ship only at the easiest step, and always a wrong answer") {
    for (const review::Difficulty difficulty :
         {review::Difficulty::wounded, review::Difficulty::roomy, review::Difficulty::narrow}) {
        const Observation seen = review::fresh_position(difficulty, Seed{1}).finish();
        CHECK((seen.hits() != seen.wreck_cells()) == (difficulty == review::Difficulty::wounded));
        const review::Assessment assessment = review::assess(seen);
        int best = 0;
        for (const Cell cell : seen.unmarked()) {
            best += review::judge(seen, assessment, std::array{cell}).front().better ? 0 : 1;
        }
        CHECK((best > 0 && 2 * best < seen.unmarked().size()));
    }
}

TEST_CASE("Luck is named only where it did far more than the rest, and not for a favourite") {
    using Cause = review::Why::Cause;
    CHECK(review::Why{.shooting = -1, .placement = -5, .luck = -7}.cause_for(Side::away) ==
          Cause::placement);
    review::Why lucky{.shooting = 1, .placement = 2, .luck = 9};
    CHECK(lucky.cause_for(Side::home) == Cause::luck);
    lucky.first_chance = 0.97;
    CHECK(lucky.cause_for(Side::home) == Cause::favourite);
}

TEST_CASE("Two friends, who are each at home in their own record, get the same figures") {
    const game::Game game = [] {
        game::Game played = tiny_game("A6-C6 E2-E3 A3");
        fire_all(played, "F6 A1 F5 A6 B6 D1");
        played.apply({Side::away, Ended{Ending::resigned}});
        return played;
    }();
    game::Setup setup = game.secret_setup();
    std::swap(setup.sides.home, setup.sides.away);
    setup.first = Side::away;
    const Log log{mirrored(game.log()), Side::home};
    const review::Why mine = why_in(game);
    const review::Why theirs = why_in(game::Game{setup, log});
    CHECK(mine.placement == Approx(-theirs.placement));
    CHECK(mine.luck == Approx(-theirs.luck));
    CHECK(mine.luck != 0);
}

TEST_CASE("The cause is the part that did most for the winner, and memory only beyond noise") {
    using Cause = review::Why::Cause;
    const review::Why close{.shooting = -2, .placement = 1, .memory = -3, .luck = 0.5};
    CHECK(close.cause_for(Side::home) == Cause::placement);
    CHECK(close.cause_for(Side::away) == Cause::shooting);
    const review::Why rout{.shooting = -9, .placement = -8, .memory = -4, .luck = -7};
    CHECK(rout.cause_for(Side::home) == Cause::luck);
    CHECK(review::Why{.shooting = -2, .memory = -4}.cause_for(Side::away) == Cause::habit);
}

}  // namespace seabattle::testing
