#include "game/game.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

using game::Game;

/// An empty fleet is one that is not known.
Game game_between(const std::string& rules_text, Side first, std::string_view home,
                  std::string_view away, const Log& log = {}) {
    const Rules rules = parse_rules(rules_text);
    const auto side = [&](std::string_view ships) {
        return game::Contender{.fleet = ships.empty() ? std::nullopt
                                                      : std::optional{parse_fleet(ships, rules)}};
    };
    return Game{{rules, first, {side(home), side(away)}}, log};
}

Game small_match(const std::string& more_rules, const Log& log = {}) {
    return game_between("size=5x5 fleet=2,1 " + more_rules, Side::home, "A1-B1 E5", "A1-A2 C3",
                        log);
}

/// The answers, separated by commas.
std::string fire(Game& match, std::string_view names) {
    std::vector<Cell> targets;
    for (const std::string_view name : split(names)) {
        targets.push_back(at(name));
    }
    std::string answers;
    for (const Shot& fired : game::fire(match, targets).shots) {
        answers += (answers.empty() ? "" : ", ") + to_string(fired.answer);
    }
    return answers;
}

}  // namespace

TEST_CASE("a hit earns another shot, a miss passes the turn, and the last sinking wins") {
    Game match = small_match("");
    CHECK(fire(match, "A1") == "hit");
    CHECK(fire(match, "A2") == "sunk A1-A2");
    CHECK(match.to_move() == Side::home);
    CHECK(fire(match, "E1") == "miss");
    CHECK(match.to_move() == Side::away);
    CHECK(fire(match, "C3") == "miss");
    CHECK_FALSE(match.winner());
    CHECK(fire(match, "C3") == "sunk C3");
    CHECK(match.winner() == Side::home);
    CHECK_THROWS_WITH(fire(match, "D5"), "the game is over");
}

TEST_CASE("with one shot a turn, a hit passes the turn too") {
    Game match = small_match("turn=one sunk=length");
    CHECK(fire(match, "C3") == "sunk 1");
    CHECK(match.to_move() == Side::away);
}

TEST_CASE("a second shot at a hit cell is refused and counts for nothing") {
    Game match = small_match("");
    fire(match, "A1");
    CHECK_THROWS_WITH(fire(match, "A1"), mentions("already"));
    CHECK(match.seen_by(Side::home).hits().size() == 1);
    CHECK(match.log().volleys().size() == 1);
}

TEST_CASE("a salvo has a shot for each ship afloat, even when sinkings are silent") {
    Game match = small_match("turn=salvo sunk=silent");
    CHECK_THROWS_WITH(fire(match, "A1 B2 C3"), mentions("allows 2"));
    CHECK_THROWS_WITH(fire(match, "A1 A1"), mentions("already"));
    CHECK(fire(match, "A1 A2") == "hit, hit");
    CHECK(match.shots_due() == 1);
    fire(match, "D1");
    CHECK(fire(match, "C3 E1") == "hit, miss");
    CHECK(match.winner() == Side::home);
}

TEST_CASE("a log folds to the same state, and a false one does not fold") {
    Game played = small_match("");
    fire(played, "A1");
    fire(played, "E1");
    played.apply({Side::away, Ended{Ending::resigned}});

    const Game replayed = small_match("", played.log());
    CHECK(replayed.seen_by(Side::home) == played.seen_by(Side::home));
    CHECK(replayed.winner() == Side::home);
    CHECK(replayed.log().events().size() == 5);

    Log forged = played.log().first(1);
    forged.add(Volley{Side::home, {shot("E1 hit")}});
    CHECK_THROWS_WITH(small_match("", forged), mentions("but the fleet says \"miss\""));
}

TEST_CASE("a sinking is logged once, whether or not the log that is folded has it") {
    Game played = small_match("");
    CHECK_THROWS_AS(played.apply({Side::away, Ended{Ending::sunk}}), game::IllegalEvent);
    for (const char* const cell : {"A1", "A2", "C3"}) {
        fire(played, cell);
    }
    for (const Log& log : {played.log(), Log{played.log().volleys()}}) {
        const Log folded = small_match("", log).log();
        CHECK(folded.events().size() == 7);
        CHECK(folded.ending(Ending::sunk).value().first == Side::away);
    }
    CHECK_THROWS_WITH(played.apply({Side::home, Ended{Ending::resigned}}), "the game is over");
}

TEST_CASE("a proved foul overturns a win, silence only voids it, and the first foul stands") {
    using Kind = game::Foul::Kind;
    const auto winner_after = [](Side by, Kind kind) {
        Game played = small_match("");
        played.apply({Side::home, Ended{Ending::resigned}});
        played.apply({by, Ended::by(kind)});
        played.apply({other(by), Ended::by(Kind::moved_fleet)});
        return played.winner();
    };
    CHECK(winner_after(Side::away, Kind::false_answer) == Side::home);
    CHECK(winner_after(Side::away, Kind::no_reveal) == std::nullopt);
    CHECK(winner_after(Side::home, Kind::no_reveal) == Side::away);
}

TEST_CASE("against nobody the turn never passes, and every salvo is full") {
    const Rules rules = parse_rules("size=5x5 fleet=2,1 turn=salvo");
    Game alone{{rules, Side::home, {{}, {game::Nobody{}, parse_fleet("A1-A2 C3", rules)}}}};
    CHECK(fire(alone, "C3 E1") == "sunk C3, miss");
    CHECK(fire(alone, "A1 A2") == "hit, sunk A1-A2");
    CHECK(alone.winner() == Side::home);
    CHECK(alone.due().kind == Due::Kind::nothing);
}

TEST_CASE("a stored game opens whole, though an answer from paper in it is impossible") {
    const Log log{
        std::vector<Volley>{{Side::away, {shot("A1 hit")}}, {Side::away, {shot("C3 hit")}}}};
    CHECK(game_between("size=5x5 fleet=3", Side::away, "", "A1-A3", log).log() == log);
}

TEST_CASE("a call at an unknown fleet waits for its answers, and the fleet shown must give them") {
    Game match = game_between("size=5x5 fleet=2", Side::home, "A1-A2", "");
    CHECK_THROWS_WITH(match.apply({Side::away, Called{{at("C3")}}}), mentions("other side's turn"));
    CHECK_THROWS_WITH(match.apply({Side::home, Called{{at("F1")}}}), mentions("off the 5x5 board"));
    CHECK_THROWS_WITH(match.apply({Side::away, Answered{}}), mentions("waiting for"));

    match.apply({Side::home, Called{{at("C3")}}});
    CHECK(match.due().is(Due::Kind::answer, Side::away));
    CHECK(match.due().cells == std::vector{at("C3")});
    CHECK_FALSE(match.known_answer());
    CHECK_THROWS_WITH(match.apply({Side::away, Answered{}}), "0 answers were given to 1 shots");
    match.apply({Side::away, Answered{{Answer::miss()}}});
    CHECK(match.due().is(Due::Kind::call, Side::away));
    CHECK_FALSE(match.shown_fleet(Side::home));

    match.apply({Side::home, Ended{Ending::resigned}});
    CHECK(match.due().is(Due::Kind::reveal, Side::away));
    CHECK_THROWS_WITH(match.apply({Side::away, Revealed{parse_fleet("C3-C4", match.rules())}}),
                      mentions("but the fleet says \"hit\""));
    match.apply({Side::away, Revealed{parse_fleet("D3-D4", match.rules())}});
    CHECK(match.shown_fleet(Side::away) == parse_fleet("D3-D4", match.rules()));
    CHECK(match.due().kind == Due::Kind::nothing);
}

}  // namespace seabattle::testing
