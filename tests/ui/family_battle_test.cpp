#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

constexpr std::string_view kMinedRules = "size=6x6 fleet=2,1 mines=1";
constexpr std::string_view kMinedFleet = "A1-B1 F6 *D3";

TEST_CASE("for a mine the player names a deck, by mouse or by keys, also after a restart") {
    ui::Session session = new_session();
    Robot first{session, battle(session, kMinedRules, kMinedFleet, kMinedFleet)};
    first.click(first.cell("away-board", at("D3")));
    first.wait();
    Robot robot{session};
    robot.click("continue");
    robot.wait();
    REQUIRE((robot.shows("You hit a mine") && !robot.control("name").enabled));
    robot.click(robot.cell("home-board", at("D3")));
    CHECK(robot.shows("no deck there"));
    if (GENERATE(true, false)) {
        robot.click(robot.cell("home-board", at("B1")));
        robot.click("name");
    } else {
        for (const ui::Key key : {ui::Key::up, ui::Key::up, ui::Key::left, ui::Key::left,
                                  ui::Key::enter, ui::Key::enter}) {
            robot.press(key);
        }
    }
    robot.wait();
    const game::Game game = game_in(session);
    CHECK(game.log().volleys().at(0).named == std::vector{at("B1")});
    CHECK(game.seen_by(Side::away).shots().at(0).cell == at("B1"));
    CHECK(robot.shows("Named"));
    Robot later{session};
    later.click("continue");
    later.wait();
    CHECK(later.shows("Named"));
}

TEST_CASE("on paper a naming, or an answer after it, that no fleet allows is refused") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "size=5x5 fleet=4 land=B2,B4,A3,C3 mines=1 touch=free", "",
                                "A1-D1 *E3")};
    robot.click(robot.cell("away-board", at("E3")));
    robot.wait();
    CHECK_FALSE(robot.has("choose"));
    robot.click(robot.cell("home-board", at("B3")));
    robot.click("name");
    robot.wait();
    CHECK(robot.shows("No fleet could have a deck there"));
    robot.click(robot.cell("home-board", at("A1")));
    robot.click("name");
    robot.wait();
    robot.click("miss");
    CHECK(robot.shows("No fleet could give"));
    robot.click("mine");
    CHECK(robot.shows("No fleet could give"));
    robot.click("undo");
    robot.wait();
    CHECK((robot.has("name") && game_in(session).seen_by(Side::away).named().empty()));
}

TEST_CASE("at one screen the game names the deck, and no press tells where one is") {
    ui::Session session = new_session();
    const Rules rules = parse_rules(kMinedRules);
    const game::Contender person{.fleet = parse_fleet(kMinedFleet, rules)};
    const game::SavedGame saved{game::begin_record("", {rules, Side::home, {person, person}})};
    Robot robot{session,
                ui::battle_scene(session, session.user_data.players(), session.remarks,
                                 session.user_data.saves().table_for(saved, std::nullopt))};
    robot.click(robot.cell("away-board", at("D3")));
    robot.wait();
    const auto after_pressing = [&](const char* cell) {
        robot.click(robot.cell("home-board", at(cell)));
        return robot.stage().draw();
    };
    CHECK(after_pressing("A1") == after_pressing("C5"));
    robot.click("choose");
    robot.wait();
    CHECK(robot.shows("names a deck"));
}

TEST_CASE("each new preset, and every rule at once, plays to its review by mouse and by finger",
          "[long]") {
    const bool finger = GENERATE(false, true);
    ui::Session session = new_session();
    session.page = finger ? ui::Page::for_window(390, 844) : ui::Page{};
    session.next_game.rules =
        parse_rules(GENERATE(as<std::string_view>{}, "near", "bent", "islands", "mines", "arsenal",
                             kEveryRule, kEveryRuleArmed));
    session.settings.pace = ui::Pace::instant;
    Robot robot{session};
    const auto press = [&](ui::Point point) { finger ? robot.tap(point) : robot.click(point); };
    for (const char* const id : {"play", "random", "start"}) {
        press(robot.control(id).box.centre());
    }
    for (robot.wait(); robot.scene() == "battle"; robot.wait()) {
        if (robot.has("choose")) {
            press(robot.control("choose").box.centre());
            continue;
        }
        press(robot.cell("away-board",
                         ai::Computer{}.aim(game_in(session).seen_by(Side::home), 1).at(0)));
        if (robot.has("fire")) {
            press(robot.control("fire").box.centre());
        }
    }
    CHECK(robot.shows("not rated") == session.next_game.rules.own.has_value());
    robot.click("review");
    robot.wait();
    CHECK(robot.scene() == "review");
}

TEST_CASE("Even the odds finds a handicap for the weaker player, and takes it off again") {
    ui::Session session = new_session();
    session.next_game = {ai::Level::captain, parse_rules("quick")};
    Robot robot{session};
    robot.stage().report(ui::Open::handicap);
    robot.stage().step("own-strength", -1);
    robot.wait();
    CHECK((robot.shows("Your chance") && robot.control("steps").value.starts_with("for you")));
    robot.click("done");
    CHECK(session.next_game.rules.ours() == parse_rules("quick"));
    CHECK(session.next_game.rules.size.area() < 64);
    const Rules chosen = session.next_game.rules;
    robot.stage().report(ui::Open::handicap);
    robot.click("done");
    CHECK(session.next_game.rules == chosen);
    robot.stage().report(ui::Open::handicap);
    robot.click("none");
    CHECK(session.next_game.rules == parse_rules("quick"));
}

}  // namespace
}  // namespace seabattle::testing
