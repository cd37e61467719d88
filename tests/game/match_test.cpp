#include "game/match.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

Match small_match(const std::string& more_rules) {
    const Rules rules = parse_rules("size=5x5 fleet=2,1 " + more_rules);
    return {rules, Side::home, {parse_fleet("A1-B1 E5", rules), parse_fleet("A1-A2 C3", rules)}};
}

/// The answers, separated by commas.
std::string fire(Match& match, std::string_view names) {
    std::vector<Cell> targets;
    for (const std::string_view name : split(names)) {
        targets.push_back(at(name));
    }
    std::string answers;
    for (const Shot& fired : match.fire(targets).shots) {
        answers += (answers.empty() ? "" : ", ") + to_string(fired.answer);
    }
    return answers;
}

}  // namespace

TEST_CASE("a hit earns another shot, a miss passes the turn, and the last sinking wins") {
    Match match = small_match("");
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
    Match match = small_match("turn=one sunk=length");
    CHECK(fire(match, "C3") == "sunk 1");
    CHECK(match.to_move() == Side::away);
}

TEST_CASE("a second shot at a hit cell is refused and counts for nothing") {
    Match match = small_match("");
    fire(match, "A1");
    CHECK_THROWS_WITH(fire(match, "A1"), mentions("already"));
    CHECK(match.seen_by(Side::home).hits().size() == 1);
    CHECK(match.log().volleys.size() == 1);
}

TEST_CASE("a salvo has a shot for each ship afloat, even when sinkings are silent") {
    Match match = small_match("turn=salvo sunk=silent");
    CHECK_THROWS_WITH(fire(match, "A1 B2 C3"), mentions("allows 2"));
    CHECK_THROWS_WITH(fire(match, "A1 A1"), mentions("already"));
    CHECK(fire(match, "A1 A2") == "hit, hit");
    CHECK(match.shots_due() == 1);
    fire(match, "D1");
    CHECK(fire(match, "C3 E1") == "hit, miss");
    CHECK(match.winner() == Side::home);
}

TEST_CASE("a log replays to the same state, and a false one changes nothing") {
    Match played = small_match("");
    fire(played, "A1");
    fire(played, "E1");
    played.resign(Side::away);
    Match replayed = small_match("");
    Log forged = played.log();
    forged.volleys.back().shots.back().answer = Answer::hit();
    CHECK_THROWS_WITH(replayed.replay(forged), mentions("but the fleet says \"miss\""));
    CHECK(replayed.log().volleys.empty());
    replayed.replay(played.log());
    CHECK(replayed.seen_by(Side::home) == played.seen_by(Side::home));
    CHECK(replayed.winner() == Side::home);
}

TEST_CASE("a fleet on paper is answered for by its owner, who cannot give an impossible answer") {
    const Rules rules = parse_rules("size=5x5 fleet=2");
    Match match{rules, Side::away, {std::nullopt, parse_fleet("A1-A2", rules)}};
    CHECK_THROWS_WITH(fire(match, "A1"), mentions("its owner must answer"));
    match.record({Side::away, {shot("A1 hit")}});
    CHECK_THROWS_WITH(match.record({Side::away, {shot("C3 hit")}}), mentions("no legal fleet"));
    match.record({Side::away, {shot("B1 sunk A1-B1")}});
    CHECK(match.winner() == Side::away);
}

TEST_CASE("a stored game opens whole, though an answer from paper in it is impossible") {
    const Rules rules = parse_rules("size=5x5 fleet=3");
    Match match{rules, Side::away, {std::nullopt, parse_fleet("A1-A3", rules)}};
    const Log log{{{Side::away, {shot("A1 hit")}}, {Side::away, {shot("C3 hit")}}}};
    match.replay(log);
    CHECK(match.log() == log);
    CHECK_THROWS_WITH(match.record({Side::away, {shot("E5 miss")}}), mentions("no legal fleet"));
}

TEST_CASE("a call at an unknown fleet waits for its answers, and the fleet shown must give them") {
    const Rules rules = parse_rules("size=5x5 fleet=2");
    Match match{rules, Side::home, {parse_fleet("A1-A2", rules), std::nullopt}};
    CHECK_THROWS_WITH(match.apply(Side::away, Called{{at("C3")}}), mentions("not what the game"));
    CHECK_THROWS_WITH(match.apply(Side::home, Called{{at("F1")}}), mentions("off the 5x5 board"));
    match.apply(Side::home, Called{{at("C3")}});
    CHECK(match.due().is(Due::Kind::answer, Side::away));
    CHECK(match.due().cells == std::vector{at("C3")});
    CHECK_THROWS_WITH(match.apply(Side::away, Answered{}), "0 answers were given to 1 shots");
    match.apply(Side::away, Answered{{Answer::miss()}});
    CHECK(match.due().is(Due::Kind::call, Side::away));

    match.apply(Side::home, Resigned{});
    CHECK(match.due().is(Due::Kind::reveal, Side::away));
    CHECK_THROWS_WITH(match.apply(Side::away, Revealed{parse_fleet("C3-C4", rules)}),
                      mentions("but the fleet says \"hit\""));
    match.apply(Side::away, Revealed{parse_fleet("D3-D4", rules)});
    CHECK(match.fleet(Side::away) == parse_fleet("D3-D4", rules));
    CHECK(match.due().kind == Due::Kind::nothing);
}

}  // namespace seabattle::testing
