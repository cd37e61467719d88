#include "rules/placement.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"
#include "ui/battle/paper_call.hpp"

namespace seabattle::testing {

TEST_CASE("a game on paper is played to the end by true answers, under each way of announcing") {
    const std::string rules_text =
        GENERATE("kids", "size=6x6 fleet=3,2,2 sunk=silent",
                 "size=6x6 fleet=3,2,2 touch=free sunk=length turn=salvo");
    ui::Session session = new_session();
    const Rules rules = parse_rules(rules_text);
    session.settings.rules = rules;
    Random random{Seed{6}};
    const Fleet sheet = random_fleet(rules, random);
    Robot robot{session};
    robot.click("modes");
    robot.click("paper");
    robot.click("ready");
    CellSet hits;
    for (robot.wait(); robot.scene() == "battle"; robot.wait()) {
        if (!robot.has("miss")) {
            robot.click(
                enemy_cell(session, random.pick(game_in(session).seen_by(Side::home).unmarked())));
            continue;
        }
        const auto texts = robot.drawn<ui::Text>();
        const auto call = std::ranges::find_if(
            texts, [](const ui::Text& text) { return text.text.starts_with("Sailor calls "); });
        REQUIRE(call != texts.end());
        const Cell cell = at(split(call->text).back());
        const Answer truth = answer_shot(rules, sheet, hits, cell);
        hits |= sheet.cells() & CellSet{cell};
        robot.click(split(to_string(truth)).front());
        if (robot.scene() == "list") {
            const ui::Controls entries = robot.stage().controls();
            robot.click(std::ranges::find(entries, std::to_string(truth.length->decks()) + " decks",
                                          &ui::Control::label)
                            ->id);
        }

        if (robot.scene() == "question") {
            robot.click("yes");
        }
        REQUIRE_FALSE(robot.shows("No fleet could"));
    }
    REQUIRE(robot.scene() == "game over");
    CHECK_FALSE(
        session.user_data.record(session.user_data.history().at(0))->setup.seats.home.fleet);
}

TEST_CASE("an answer that no fleet could give is pointed out, and answers can be undone") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=3,3", "", "A1-C1 A3-C3")};
    const auto computer_shots = [&] { return game_in(session).seen_by(Side::away).shots(); };
    robot.click(enemy_cell(session, at("J10")));
    robot.wait();
    robot.click("sunk");
    CHECK(robot.shows("No fleet could give that answer"));
    CHECK(computer_shots().empty());

    robot.click("miss");
    robot.wait();
    const Cell called = computer_shots().at(0).cell;
    const bool fired_since = GENERATE(false, true);
    if (fired_since) {
        robot.click(enemy_cell(session, at("A1")));
    }
    robot.click("undo");
    CHECK(robot.shows("calls " + to_string(called)));
    robot.click("hit");
    CHECK(computer_shots() == std::vector{Shot{called, Answer::hit()}});
    CHECK(game_in(session).seen_by(Side::home).shots().size() == 1);
    CHECK(session.user_data.saved_game()->record.assisted == fired_since);
}

TEST_CASE("an answer that would lose the game is asked about first") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=1", "", "A1")};
    robot.click(enemy_cell(session, at("J10")));
    robot.wait();
    robot.click("sunk");
    robot.click("no");
    CHECK(session.user_data.history().empty());
    robot.click("sunk");
    robot.click("yes");
    CHECK_FALSE(session.user_data.history().at(0).won);
}

TEST_CASE(
    "undoing a call of an earlier engine lets this one choose anew, so the game still verifies") {
    ui::Session session = new_session();
    play::Record record = new_game(1);
    record.setup.first = Side::away;
    record.setup.seats.home.fleet.reset();
    record.engines = {{ai::EngineVersion{0}, 0}, {ai::kEngineVersion, 1}};
    record.log.volleys = {{Side::away, {shot("A1 miss")}}};
    ui::KeptGame kept{session.user_data, {record}};
    CHECK_FALSE(kept.take_back());
    CHECK(kept.record().engines.back() == play::EngineTerm{ai::kEngineVersion, 0});
}

TEST_CASE("the sunk ship is asked for only where it is not plain") {
    CHECK(ui::PaperCall{position("classic", "A1 hit"), {at("B1")}}.sinkings() ==
          std::vector{shot("B1 sunk A1-B1").answer});
    const ui::PaperCall touching{position("touch=free fleet=3,2,2", "A1 hit, C1 hit"), {at("B1")}};
    CHECK(touching.sinkings().size() == 3);
}

}  // namespace seabattle::testing
