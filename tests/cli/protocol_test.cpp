#include "cli/engine/protocol.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/run.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

std::string engine_says(const std::string& requests) {
    const CliRun run = run_cli({"engine", "--level", "captain"}, requests);
    CHECK(run.status == 0);
    CHECK(run.err.empty());
    return run.out;
}

/// An engine that has accepted these requests, which are separated by semicolons.
cli::Engine engine_after(std::string_view requests, ai::Level level = ai::Level::captain) {
    cli::Engine engine{level};
    for (const std::string_view request : split(requests, ";")) {
        INFO(request);
        REQUIRE_THAT(cli::respond(engine, request).substr(0, 3), mentions("ok"));
    }
    return engine;
}

std::size_t games_remembered(cli::Engine& engine, const std::string& words) {
    REQUIRE(cli::respond(engine, "newgame " + words) == "ok");
    return engine.computer().memory.games.size();
}

}  // namespace

TEST_CASE("Each request gets one line, in any case and spacing, until quit") {
    CHECK(engine_says("\xef\xbb\xbf HELLO \t 1 \r\n\r\n  \nNewGame SEED=1\nresult c1 HIT\nstate\n"
                      "result d1 Sunk d1-c1\nresult D2 hit\n Quit\r\nhello 1\n") ==
          "ok seabattle captain\nok\nok\nok direction\nok\n"
          "error D2 touches the ship sunk at C1-D1\n");
    CHECK(engine_says("hello 1") == "ok seabattle captain\n");
    CHECK(engine_says("hello 2\n") == "error this engine speaks protocol version 1, not \"2\"\n");
}

TEST_CASE("Incoming answers may have gaps, but not contradict each other") {
    cli::Engine engine = engine_after("newgame; incoming A1 hit; incoming J9 sunk J8-J10");
    for (const char* const request : {"incoming A1 miss", "incoming B2 hit", "incoming J8 miss",
                                      "incoming J7 sunk J7", "incoming J9 hit"}) {
        CHECK_THAT(cli::respond(engine, request), mentions("error "));
    }
    CHECK(cli::respond(engine, "incoming J7 miss") == "ok");
    engine = engine_after("newgame; incoming J1 hit; incoming J2 hit; incoming J3 hit");
    CHECK_THAT(cli::respond(engine, "incoming J4 hit"), mentions("error"));
    CHECK(cli::respond(engine, "incoming J4 sunk J1-J4") == "ok");
}

TEST_CASE("An over-long line is one error, but spaces do not count") {
    const std::string spaces(cli::kMaxRequestBytes, ' ');
    const std::string name(cli::kMaxRequestBytes, 'x');
    CHECK(engine_says("newgame opponent=" + name + "\nhello" + spaces + "1\n") ==
          "error the line is longer than 65536 bytes\nok seabattle captain\n");
}

TEST_CASE("An error names its cause and changes nothing") {
    cli::Engine engine = engine_after("newgame opponent=Ann seed=5; result C1 hit; result A5 miss");
    const ai::Computer computer = engine.computer();
    const Observation seen = engine.seen();
    for (const auto& [request, cause] : std::vector<std::pair<std::string, std::string>>{
             {"fire A1", "a request is"},
             {"\xff\x01", "\"??\""},
             {"hello", "version 1"},
             {"rules size=4x4", "size is WxH"},
             {"rules size=5x5", "cannot fit"},
             {"newgame seed=18446744073709551616", "a seed is"},
             {"newgame seed=1 seed=2", "once each"},
             {"newgame opponent=", "opponent=NAME"},
             {"place A1", "takes nothing"},
             {"shoot 0", "1 or more"},
             {"shoot -1", "1 or more"},
             {"result A5 miss", "already"},
             {"result K1 miss", "off the 10x10 board"},
             {"result В1 miss", "Cyrillic"},
             {"result D1 sunk 2", "sunk=cells"},
             {"result D1 sunk D1-E1", "does not match"},
             {"result D1", "not an answer"},
             {"incoming A1 sunk B1-B2", "no ship could"},
             {"incoming A1 sunk 1", "sunk=cells"},
             {"gameover draw", "win, loss or abort"},
             {"gameover win A1-A4", "the rules ask for"},
         }) {
        const std::string reply = cli::respond(engine, request);
        CHECK(reply.starts_with("error "));
        CHECK_THAT(reply, mentions(cause));
        CHECK(engine.computer() == computer);
        CHECK(engine.seen() == seen);
    }
    CHECK(cli::respond(engine, "gameover abort") == "ok");
    REQUIRE(games_remembered(engine, "opponent=Ann") == 1);
    CHECK(engine.computer().memory.games.front() ==
          ai::Encounter{.own_needed = ai::projected_shots(seen)});
    CHECK(engine.rules() == Rules{});
}

TEST_CASE("An answer that only a search can refute is an error") {
    cli::Engine engine = engine_after("newgame; result A1 hit; result B1 miss");
    CHECK_THAT(cli::respond(engine, "result A2 miss"), mentions("error no legal fleet"));
}

TEST_CASE("Questions get the window's replies, again and again") {
    for (const ai::Level level : ai::kLevelWords.values()) {
        cli::Engine engine =
            engine_after("rules kids; newgame seed=18446744073709551615; result C3 hit", level);
        const ai::Computer computer{level, Seed{~std::uint64_t{0}}};
        const Observation seen = position("kids", "C3 hit");
        for (int round = 0; round < 2; ++round) {
            CHECK(cli::respond(engine, "shoot") == "ok " + to_string(computer.aim(seen, 1).at(0)));
            CHECK(cli::respond(engine, "place") == "ok " + to_string(computer.place(seen.rules())));
        }
    }
}

TEST_CASE("Games without a seed differ, but their questions still repeat") {
    cli::Engine engine = engine_after("newgame");
    const std::string fleet = cli::respond(engine, "place");
    CHECK(cli::respond(engine, "place") == fleet);
    cli::respond(engine, "newgame");
    CHECK(cli::respond(engine, "place") != fleet);
}

TEST_CASE("Odds come row by row, with 1 for a hit") {
    cli::Engine engine =
        engine_after("rules size=6x5 fleet=2; newgame; result B1 hit; result A1 miss");
    CHECK(cli::respond(engine, "odds") ==
          "ok 0 1 0.5000 0 0 0 0 0.5000 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
}

TEST_CASE("Rules hold from the next game, and a missing key is classic again") {
    cli::Engine engine = engine_after("newgame; rules western; result J10 sunk J10");
    CHECK(engine.rules() == Rules{});
    cli::respond(engine, "newgame");
    CHECK(engine.rules() == parse_rules("western"));
    cli::respond(engine, "rules SUNK=Silent");
    cli::respond(engine, "newgame");
    CHECK(engine.rules() == parse_rules("silent"));
}

TEST_CASE("A salvo has distinct cells, and is answered past the last sinking") {
    cli::Engine engine = engine_after("rules size=5x5 fleet=1 turn=salvo; newgame");
    const std::string reply = cli::respond(engine, "shoot 4000000000");
    const std::vector<std::string_view> words = split(reply);
    CHECK(words.size() == 26);
    CHECK(std::set(words.begin(), words.end()).size() == 26);
    CHECK(cli::respond(engine, "result A1 sunk A1") == "ok");
    CHECK(cli::respond(engine, "result B1 miss") == "ok");
    CHECK(cli::respond(engine, "result E5 miss") == "ok");
    CHECK(cli::respond(engine, "shoot") == "error the whole fleet is already sunk");
}

TEST_CASE("Outside a game, only what needs a game is refused") {
    for (const std::string_view before : {"hello 1", "newgame; gameover loss"}) {
        cli::Engine engine = engine_after(before);
        for (const std::string_view request :
             {"place", "shoot", "state", "odds", "result A1 miss", "incoming A1 miss"}) {
            CHECK(cli::respond(engine, request) == "error no game is running; send newgame");
        }
        CHECK(cli::respond(engine, "gameover abort") == "ok");
    }
}

TEST_CASE("Only a finished game against a name is remembered, and only for that name") {
    const std::string end = fmt::format("gameover win {};", kSomeFleet);
    cli::Engine engine = engine_after(
        "newgame;" + end + "newgame OPPONENT=Ann; incoming J10 miss; newgame opponent=Ann;" +
        "incoming D2 hit; incoming A1 sunk A1-A3; incoming D2 hit; rules kids;" + end +
        "rules classic;" + end);
    CHECK(games_remembered(engine, "") == 0);
    CHECK(games_remembered(engine, "opponent=ann") == 0);
    REQUIRE(games_remembered(engine, "opponent=Ann") == 1);
    const ai::Encounter& game = engine.computer().memory.games.front();
    CHECK(game == ai::Encounter{Rules{},
                                parse_fleet(kSomeFleet, Rules{}),
                                {at("D2"), at("A1")},
                                std::nullopt,
                                game.opponent_needed.value()});
}

TEST_CASE("A remembered game has both sides' paces, even if no fleet was shown") {
    cli::Engine engine = engine_after(
        "rules size=5x5 fleet=1,1; newgame opponent=Ann; result A1 sunk A1; result E5 miss;"
        "incoming C3 miss; incoming A1 sunk A1; incoming E1 sunk E1; gameover loss;"
        "newgame opponent=Ann; result A1 sunk A1; result C1 sunk C1; gameover win");
    REQUIRE(games_remembered(engine, "opponent=Ann") == 2);
    const std::vector<ai::Encounter>& games = engine.computer().memory.games;
    CHECK(games[0].own_needed ==
          ai::projected_shots(position("size=5x5 fleet=1,1", "A1 sunk A1, E5 miss")));
    CHECK(games[0].opponent_needed == 3);
    CHECK(games[1].own_needed == 2);
    CHECK_FALSE(games[1].opponent_needed);
}

TEST_CASE("The opponent met longest ago is forgotten first") {
    cli::Engine engine{ai::Level::captain};
    const auto meet = [&](std::size_t opponent) {
        engine.start(std::to_string(opponent), Seed{});
        engine.record_incoming(shot("A1 miss"));
        engine.finish(std::nullopt);
    };
    for (std::size_t opponent = 0; opponent < cli::Engine::kMaxOpponents; ++opponent) {
        meet(opponent);
    }
    meet(0);
    meet(cli::Engine::kMaxOpponents);
    CHECK(games_remembered(engine, "opponent=0") == 2);
    CHECK(games_remembered(engine, "opponent=1") == 0);
    CHECK(games_remembered(engine, "opponent=2") == 1);
}

}  // namespace seabattle::testing
