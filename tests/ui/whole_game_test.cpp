#include <cmath>

#include "career/career.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("three clicks lead from the menu to battle, and the mouse plays on to game over") {
    ui::Session session = new_session();
    session.settings.pace = ui::Pace::instant;
    Robot robot{session};
    robot.click(ai::kLevelWords.name(GENERATE(ai::Level::cadet, ai::Level::captain)));
    robot.click("play");
    robot.click("random");
    robot.click("start");
    REQUIRE(robot.scene() == "battle");
    CHECK(game_in(session).level(Side::away) == session.next_game.level);
    fire_at_random(robot, session, kToTheEnd);
    REQUIRE(robot.scene() == "game over");
    const long rating =
        std::lround(career::career_of(session.user_data.logbook().history(), {}).rating);
    CHECK(robot.shows(fmt::format("Rating: {}", rating)));
    CHECK(robot.shows(fmt::format("({:+})", rating - 900)));
    CHECK(session.user_data.logbook().history().size() == 1);
    robot.click("again");
    CHECK(robot.scene() == "placement");
}

TEST_CASE("Enter and the arrows alone play a game and start the next, with the other side first") {
    ui::Session session = new_session();
    session.next_game.rules = parse_rules("kids");
    Robot robot{session};
    const auto begin = [&] {
        for (int presses = 0; presses < 3; ++presses) {
            robot.press(ui::Key::enter);
        }
        REQUIRE(robot.scene() == "battle");
        return game_in(session).first();
    };
    const Side first = begin();
    for (const Cell cell : session.next_game.rules.board()) {
        robot.wait();
        if (robot.scene() == "battle") {
            for (int step = 0; step < 5; ++step) {
                robot.press(ui::Key::left);
                robot.press(ui::Key::up);
            }
            for (int step = 0; step < cell.col + cell.row; ++step) {
                robot.press(step < cell.col ? ui::Key::right : ui::Key::down);
            }
            robot.press(ui::Key::enter);
        }
    }
    robot.wait();
    REQUIRE(robot.scene() == "game over");
    CHECK(begin() == other(first));
}

TEST_CASE("every preset, and the smallest, the largest and a narrow board, plays to the end") {
    const std::string rules =
        GENERATE("western", "salvo", "silent", "quick", "size=5x5 fleet=5,5,5",
                 "size=15x15 fleet=6,6,5,5 turn=salvo",
                 "size=5x13 fleet=6,2,1 touch=corners sunk=silent turn=salvo");
    ui::Session session = new_session();
    session.next_game.rules = parse_rules(rules);
    session.settings.pace = ui::Pace::instant;
    Robot robot{session};
    robot.click("play");
    robot.click("random");
    robot.click("start");
    fire_at_random(robot, session, kToTheEnd);
    CHECK(robot.scene() == "game over");
}

TEST_CASE("two people place behind a hand-over page, and see no ship afloat in battle") {
    ui::Session session = new_session();
    session.next_game.rules = parse_rules("kids");
    Robot robot{session};
    const auto ships_on_boards = [&] {
        return std::ranges::count_if(robot.drawn<ui::Sprite>(), [](const ui::Sprite& sprite) {
            return sprite.name.starts_with("ship-") &&
                   sprite.box.y < board_of(Side::home).bounds().bottom();
        });
    };
    robot.click("friends");
    robot.click("two players");
    robot.click("start");
    for (const char* const player : {"Player 1 places", "Player 2 places"}) {
        REQUIRE(robot.scene() == "hand-over");
        CHECK(robot.shows(player));
        CHECK(ships_on_boards() == 0);
        robot.click("ready");
        robot.click("random");
        robot.click("start");
    }
    REQUIRE(robot.scene() == "battle");
    CHECK(ships_on_boards() == 0);
    fire_at_random(robot, session, kToTheEnd);
    CHECK(robot.shows(" wins"));
    CHECK(ships_on_boards() == 8);
}

}  // namespace seabattle::testing
