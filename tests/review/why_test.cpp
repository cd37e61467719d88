#include "review/account.hpp"

#include "review/drills.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

review::Why why_in(const game::Game& game, BySide<bool> by_hand = {}) {
    game::Record record = record_of(game);
    record.placed_by_hand = by_hand;
    return review::explain(record, review::review_game(game).finish(), 4).finish();
}

/// The person follows every hint, but for a random shot whenever they `stray`.
game::Game hinted_game(const std::function<bool(const Observation&)>& stray) {
    const Rules rules = parse_rules("quick");
    Random random{Seed{2}};
    game::Game game{{rules,
                     Side::home,
                     {{.fleet = random_fleet(rules, random)},
                      game::contender_of({ai::Level::parrot, Seed{1}}, rules)}}};
    while (!game.winner()) {
        const Observation& seen = game.seen_by(Side::home);
        // Out of the longest ship's reach.
        const CellSet far = seen.unmarked() - seen.hits().with_sides().with_sides().with_sides();
        game::fire(game, stray(seen) ? std::vector{review::peak_of(review::assess(seen).heat, far)}
                                     : review::hint(seen, review::assess(seen), 1));
        play_out(game);
    }
    return game;
}

std::string account(const game::Game& game, const review::Why& why) {
    std::string words;
    for (const review::Message& message :
         account_of(record_of(game), review::review_game(game).finish(), why)) {
        words += (words.empty() ? "" : " ") + as_sentence(message);
    }
    return words;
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
    CHECK_THAT(account(game, why), mentions("Admiral recognised your fleet."));
}

TEST_CASE("A fresh drill has a wounded ship only at the easiest step, and always a wrong answer") {
    for (const review::Difficulty difficulty :
         {review::Difficulty::wounded, review::Difficulty::roomy, review::Difficulty::narrow}) {
        const Observation seen = review::fresh_position(difficulty, Seed{1}).finish();
        CHECK((seen.hits() != seen.wreck_cells()) == (difficulty == review::Difficulty::wounded));
        const review::Assessment assessment = review::assess(seen);
        const CellSet choices = difficulty == review::Difficulty::wounded
                                    ? seen.hits().with_sides() & seen.unmarked()
                                    : seen.unmarked();
        int mistakes = 0;
        for (const Cell cell : choices) {
            mistakes +=
                review::judge(seen, assessment, std::array{cell}).front().is_mistake() ? 1 : 0;
        }
        CHECK((mistakes > 0 && mistakes < choices.size()));
    }
}

TEST_CASE("A clean game is told so, and a careless one its habit with the true count") {
    CHECK(account(hinted_game([](const Observation&) { return false; }), {}) == "No mistakes.");
    int strayed = 0;
    const game::Game careless = hinted_game([&](const Observation& seen) {
        return seen.hits() != seen.wreck_cells() && seen.shots().size() < 20 && ++strayed <= 3;
    });
    CHECK(account(careless, {}) == "You left a wounded ship to fire 3 shots elsewhere.");
}

TEST_CASE("A player who went wrong is not told of bad luck, and the opponent's hiding is no news") {
    const game::Game lost = game_against(ai::Level::admiral, parse_rules("quick"));
    REQUIRE(lost.winner() == Side::away);
    const std::string habit = account(lost, {});
    CHECK(habit.starts_with("You "));
    CHECK(account(lost, {.shooting = -5, .luck = -20}) == habit);
    CHECK(account(lost, {.shooting = -5, .placement = -20}) == habit);
    CHECK(account(lost, {.placement = -6, .own_fleet = -5}) ==
          habit + " Your fleet was easy to find.");
}

TEST_CASE("Luck and hiding are credited only where the figures bear that out") {
    const game::Game won = hinted_game([](const Observation&) { return false; });
    REQUIRE(won.winner() == Side::home);
    CHECK(account(won, {.shooting = 3, .luck = 9}) == "No mistakes. Luck was on your side.");
    CHECK(account(won, {.shooting = 12, .luck = 9}) == "No mistakes.");
    CHECK(account(won, {.placement = 6, .own_fleet = 6}) ==
          "No mistakes. You hid your fleet well.");
    CHECK(account(won, {.shooting = 9, .placement = -1, .own_fleet = 6}) == "No mistakes.");
}

TEST_CASE("What a fleet did that chance placed is luck") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("quick"));
    const review::Why dealt = why_in(game);
    const review::Why chosen = why_in(game, {true, false});
    CHECK((dealt.placement == 0 && dealt.own_fleet == 0));
    CHECK((chosen.placement != 0 && chosen.own_fleet == chosen.placement));
    CHECK(dealt.margin() == Approx(chosen.margin()));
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
    CHECK(mine.shooting == Approx(-theirs.shooting));
    CHECK(mine.luck == Approx(-theirs.luck));
    CHECK(mine.luck != 0);
}

}  // namespace seabattle::testing
