#include "review/verify.hpp"

#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"

namespace seabattle::testing {
namespace {

using VerifyResult = review::Verification::Result;

/// Empty unless it fails.
std::string fault_in(const game::Record& record) {
    const review::Verification report = review::verify(record);
    return report.result == VerifyResult::fails ? report.fault : "";
}

/// As someone would who had never shown the digest.
void commit_again(game::Record& record) {
    record.commitment->digest = hex_digest(game::committed_text(record));
}

/// Turns the first answer of that volley round, and returns its shot.
Shot falsify(game::Record& record, std::size_t volley) {
    std::vector<Volley> volleys = record.log.volleys();
    Shot& shot = volleys.at(volley).shots.front();
    shot.answer = shot.answer.struck() ? Answer::miss() : Answer::hit();
    record.log = Log{volleys, record.log.resigned()};
    return shot;
}

}  // namespace

TEST_CASE("An honest game holds, at every level and under every kind of turn") {
    for (const ai::Level level : ai::kLevelWords.values()) {
        for (const char* const rules : {"size=5x5 fleet=3,1", "size=5x5 fleet=3,2 turn=salvo"}) {
            game::Record record = played(new_game(1, rules, level));
            CHECK(review::verify(record).result == VerifyResult::holds);
            record.setup.sides.home.fleet.reset();
            CHECK(review::verify(record).result == VerifyResult::holds);
        }
    }
    CHECK(review::verify(resigned(new_game(1))).result == VerifyResult::holds);
}

TEST_CASE("A change to anything that was committed to is caught") {
    const game::Record honest = played(new_game(1));
    std::vector<game::Record> forged(8, honest);
    forged[0].setup.rules.turn = Turn::one;
    std::get<ai::Computer>(forged[1].setup.sides.away.who).level = ai::Level::cadet;
    std::get<ai::Computer>(forged[2].setup.sides.away.who).seed = Seed{1};
    std::get<ai::Computer>(forged[3].setup.sides.away.who).memory.add({Rules{}, std::nullopt, {}});
    forged[4].setup.sides.away.fleet = honest.setup.sides.home.fleet;
    forged[5].engines.front().version = ai::EngineVersion{999};
    forged[6].commitment->salt = std::string(32, '0');
    forged[7].commitment.reset();
    for (const game::Record& record : forged) {
        CHECK_THAT(fault_in(record), mentions("the commitment"));
    }
}

TEST_CASE("The computer's fleet must follow from its seed, except in a challenge") {
    game::Record record = new_game(1);
    record.setup.sides.away.fleet = record.setup.sides.home.fleet;
    commit_again(record);
    record = played(record);
    CHECK_THAT(fault_in(record), mentions("not the one that its seed gives"));
    record.purpose = game::Purpose::challenge;
    CHECK(review::verify(record).result == VerifyResult::holds);
}

TEST_CASE("Any false answer fails, and its volley is named") {
    const game::Record honest = played(new_game(2));
    for (std::size_t index = 0; index < honest.log.volleys().size(); ++index) {
        game::Record record = honest;
        const Shot shot = falsify(record, index);
        const std::string fault = fault_in(record);
        CHECK(fault.starts_with("volley " + std::to_string(index + 1) + ','));
        CHECK_THAT(fault, mentions(to_string(shot.cell) + " was answered"));
    }
}

TEST_CASE("A computer that peeks is caught, though every answer is true") {
    game::Record record = new_game(2);
    record.setup.first = Side::away;
    game::Game game{record.setup};
    for (const Cell deck : record.setup.sides.home.fleet->cells()) {
        game::fire(game, std::array{deck});
    }
    record.log = game.log();
    CHECK_THAT(fault_in(record), mentions("by away: the computer's shot is"));
}

TEST_CASE("A game must end once, and as games do") {
    game::Record record = played(new_game(1));
    record.log = Log{record.log.volleys(), Side::home};
    CHECK_THAT(fault_in(record), mentions("resigns after the game is over"));
    record.log = record.log.first(record.log.volleys().size() - 1);
    record.log = Log{record.log.volleys(), Side::away};
    CHECK_THAT(fault_in(record), mentions("the computer resigns"));
    record.log = Log{record.log.volleys()};
    CHECK_THAT(fault_in(record), mentions("stop before the game is over"));
}

TEST_CASE("An answer from paper that no fleet could give fails") {
    game::Record record = new_game(1);
    record.setup.first = Side::away;
    record.setup.sides.home.fleet.reset();
    const Cell cell = computers_move(game::Game{record.setup}).value().cells.front();
    record.log.add(Volley{Side::away, {{cell, Answer::sunk({cell, Length{2}, {}})}}});
    CHECK_THAT(fault_in(resigned(record)), mentions("volley 1, by away"));
}

TEST_CASE("Another engine's shots are not replayed, but all the rest is checked") {
    game::Record record = played(new_game(1), 6);
    record.engines.front().version = ai::EngineVersion{999};
    std::get<ai::Computer>(record.setup.sides.away.who).seed = Seed{99};
    commit_again(record);
    game::hand_to_current_engine(record);
    record = played(record);
    CHECK(review::verify(record).result == VerifyResult::not_replayed);

    SECTION("the shots after the upgrade") {
        std::get<ai::Computer>(record.setup.sides.away.who).seed = Seed{98};
        commit_again(record);
        CHECK_THAT(fault_in(record), mentions("the computer's shot is"));
    }
    SECTION("the answers before it") {
        falsify(record, 0);
        CHECK_THAT(fault_in(record), mentions("volley 1,"));
    }
}

TEST_CASE("A list of engines that no game could have fails, rather than excuse false shots") {
    constexpr ai::EngineVersion kFirst{1};
    constexpr ai::EngineVersion kNow = ai::kEngineVersion;
    constexpr ai::EngineVersion kLater{999};
    const auto forged = [](ai::Level level, std::vector<game::EngineTerm> engines) {
        game::Record record = played(new_game(1, "kids", level));
        record.purpose = game::Purpose::challenge;
        std::get<ai::Computer>(record.setup.sides.away.who).seed = Seed{99};
        record.engines = std::move(engines);
        commit_again(record);
        return record;
    };
    for (const auto& [engines, fault] :
         std::vector<std::pair<std::vector<game::EngineTerm>, std::string>>{
             {{{kNow, 0}}, "the computer's shot is"},
             {{{kNow, 0}, {kFirst, 0}}, "engine 1 cannot have taken over"},
             {{{kFirst, 0}, {kNow, 1}, {kFirst, 1}}, "engine 1 cannot have taken over"},
             {{{kLater, 0}, {kFirst, 2}}, "engine 1 cannot have taken over from engine 999"},
             {{{kLater, 0}, {kLater, 2}}, "engine 999 cannot have taken over from engine 999"},
             {{{kFirst, 3}}, "engine 1 cannot have begun after volley 3"},
             {{{kFirst, 0}, {kNow, 400}}, "cannot have begun after volley 400"},
         }) {
        CHECK_THAT(fault_in(forged(ai::Level::cadet, engines)), mentions(fault));
    }
    CHECK(fault_in(forged(ai::Level::parrot, {{kFirst, 0}})) == "engine 1 had no level parrot");
    CHECK(review::verify(forged(ai::Level::cadet, {{kFirst, 0}, {kLater, 4}})).result ==
          VerifyResult::not_replayed);
}

}  // namespace seabattle::testing
