#include "rules/placement.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/records.hpp"

namespace seabattle::testing {

TEST_CASE("a game on paper is played to the end by true answers, under each way of announcing") {
    const std::string rules_text =
        GENERATE("kids", "size=6x6 fleet=3,2,2 sunk=silent",
                 "size=6x6 fleet=3,2,2 touch=free sunk=length turn=salvo");
    ui::Session session = new_session();
    const Rules rules = parse_rules(rules_text);
    session.next_game.rules = rules;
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
    CHECK_FALSE(session.user_data.logbook()
                    .record(session.user_data.logbook().history().at(0))
                    ->setup.sides.home.fleet);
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
    robot.wait();
    CHECK(robot.shows("calls " + to_string(called)));
    robot.click("hit");
    CHECK(computer_shots() == std::vector{Shot{called, Answer::hit()}});
    CHECK(game_in(session).seen_by(Side::home).shots().size() == 1);
    CHECK(session.user_data.saves().load()->record.assisted == fired_since);
}

TEST_CASE("an answer that would lose the game is asked about first") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=1", "", "A1")};
    robot.click(enemy_cell(session, at("J10")));
    robot.wait();
    robot.click("sunk");
    robot.click("no");
    CHECK(session.user_data.logbook().history().empty());
    robot.click("sunk");
    robot.click("yes");
    CHECK_FALSE(session.user_data.logbook().history().at(0).won);
}

TEST_CASE("answers that lead nowhere offer the way back to the last possible position") {
    // The ship has no place left once the whole diagonal has missed.
    const Rules rules = parse_rules("size=5x5 fleet=5 turn=one");
    const game::Contender computer = game::contender_of({ai::Level::cadet, Seed{1}}, rules);
    game::Record record = game::begin_record("", {rules, Side::away, {{}, computer}});
    CellSet water = rules.board() - computer.fleet->cells();
    for (const std::string_view name : split("A1 B2 C3 D4 E5 A2 A3")) {
        record.log.add(Volley{Side::away, {{at(name), Answer::miss()}}});
        record.log.add(Volley{Side::home, {{water.first(), Answer::miss()}}});
        water.erase(water.first());
    }
    ui::Session session = new_session();
    session.user_data.saves().save({record}, {});
    Robot robot{session};
    robot.click("continue");
    robot.wait();
    REQUIRE(robot.shows("Go back to answer 5"));
    robot.click("yes");
    robot.wait();
    CHECK(game_in(session).seen_by(Side::away).shots().size() == 4);
    CHECK(robot.has("miss"));
}

}  // namespace seabattle::testing
