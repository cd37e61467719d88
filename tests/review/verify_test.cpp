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

}  // namespace

TEST_CASE("An honest game holds, at every level and under every kind of turn") {
    for (const ai::Level level : ai::kLevelWords.values()) {
        for (const char* const rules : {"size=5x5 fleet=3,1", "size=5x5 fleet=3,2 turn=salvo"}) {
            game::Record record = played(new_game(1, rules, level));
            CHECK(review::verify(record).result == VerifyResult::holds);
            record.setup.seats.home.fleet.reset();
            CHECK(review::verify(record).result == VerifyResult::holds);
        }
    }
    CHECK(review::verify(resigned(new_game(1))).result == VerifyResult::holds);
}

TEST_CASE("A change to anything that was committed to is caught") {
    const game::Record honest = played(new_game(1));
    std::vector<game::Record> forged(8, honest);
    forged[0].setup.rules.turn = Turn::one;
    forged[1].setup.seats.away.computer->level = ai::Level::cadet;
    forged[2].setup.seats.away.computer->seed = Seed{1};
    forged[3].setup.seats.away.computer->memory.add({Rules{}, std::nullopt, {}});
    forged[4].setup.seats.away.fleet = honest.setup.seats.home.fleet;
    forged[5].engines.front().version = ai::EngineVersion{999};
    forged[6].commitment->salt = std::string(32, '0');
    forged[7].commitment.reset();
    for (const game::Record& record : forged) {
        CHECK_THAT(fault_in(record), mentions("the commitment"));
    }
}

TEST_CASE("The computer's fleet must follow from its seed, except in a challenge") {
    game::Record record = new_game(1);
    record.setup.seats.away.fleet = record.setup.seats.home.fleet;
    commit_again(record);
    record = played(record);
    CHECK_THAT(fault_in(record), mentions("not the one that its seed gives"));
    record.purpose = game::Purpose::challenge;
    CHECK(review::verify(record).result == VerifyResult::holds);
}

TEST_CASE("Any false answer fails, and its volley is named") {
    const game::Record honest = played(new_game(2));
    for (std::size_t index = 0; index < honest.log.volleys.size(); ++index) {
        game::Record record = honest;
        Shot& shot = record.log.volleys[index].shots.front();
        shot.answer = shot.answer.struck() ? Answer::miss() : Answer::hit();
        const std::string fault = fault_in(record);
        CHECK(fault.starts_with("volley " + std::to_string(index + 1) + ','));
        CHECK_THAT(fault, mentions(to_string(shot.cell) + " was answered"));
    }
}

TEST_CASE("A computer that peeks is caught, though every answer is true") {
    game::Record record = new_game(2);
    record.setup.first = Side::away;
    game::Game game{record.setup};
    for (const Cell deck : record.setup.seats.home.fleet->cells()) {
        game.fire(std::array{deck});
    }
    record.log = game.log();
    CHECK_THAT(fault_in(record), mentions("by away: the computer's shot is"));
}

TEST_CASE("A game must end once, and as games do") {
    game::Record record = played(new_game(1));
    record.log.resigned = Side::home;
    CHECK_THAT(fault_in(record), mentions("resigns after the game is over"));
    record.log.volleys.pop_back();
    record.log.resigned = Side::away;
    CHECK_THAT(fault_in(record), mentions("the computer resigns"));
    record.log.resigned.reset();
    CHECK_THAT(fault_in(record), mentions("stop before the game is over"));
}

TEST_CASE("An answer from paper that no fleet could give fails") {
    game::Record record = new_game(1);
    record.setup.first = Side::away;
    record.setup.seats.home.fleet.reset();
    const Cell cell = game::Game{record.setup}.deliberation().value()().cells.front();
    record.log.volleys.push_back({Side::away, {{cell, Answer::sunk({cell, Length{2}, {}})}}});
    CHECK_THAT(fault_in(resigned(record)), mentions("volley 1, by away"));
}

TEST_CASE("Another engine's shots are not replayed, but all the rest is checked") {
    game::Record record = played(new_game(1), 6);
    record.engines.front().version = ai::EngineVersion{999};
    record.setup.seats.away.computer->seed = Seed{99};
    commit_again(record);
    game::hand_to_current_engine(record);
    record = played(record);
    CHECK(review::verify(record).result == VerifyResult::not_replayed);

    SECTION("the shots after the upgrade") {
        record.setup.seats.away.computer->seed = Seed{98};
        commit_again(record);
        CHECK_THAT(fault_in(record), mentions("the computer's shot is"));
    }
    SECTION("the answers before it") {
        Answer& answer = record.log.volleys.front().shots.front().answer;
        answer = answer.struck() ? Answer::miss() : Answer::hit();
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
        record.setup.seats.away.computer->seed = Seed{99};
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
