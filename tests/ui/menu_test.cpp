#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("the menu is worked by the arrows, Enter and Esc") {
    ui::Session session = new_session();
    Robot robot{session};
    for (const ui::Key key : {ui::Key::down, ui::Key::left, ui::Key::left, ui::Key::enter}) {
        robot.press(key);
    }
    CHECK(session.next_game.level == ai::Level::parrot);
    robot.press(ui::Key::down);
    robot.press(ui::Key::down);
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "rules");
    robot.press(ui::Key::escape);
    CHECK(robot.scene() == "menu");
    robot.click("settings");
    robot.click("quit");
    CHECK(robot.stage().take_requests().quit);
}

TEST_CASE("the menu names every level, and the game that Continue goes on with") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet, ai::Level::sailor)};
    fire_at_random(robot, session, 1);
    robot.click("pause");
    robot.click("leave");
    CHECK(robot.shows("Sailor, Classic"));
    CHECK(ui::describe(session.strings(), robot.control("continue")) ==
          "Continue: Sailor, Classic");
    for (const char* const name : {"Parrot", "Cadet", "Captain", "Commodore", "Admiral"}) {
        CHECK(robot.shows(name));
    }
}

TEST_CASE("settings take effect at once and are kept") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.click("settings");
    robot.click("theme");
    robot.click("language");
    const ui::Box track = robot.control("music").track();
    robot.drag(track.centre(), {track.x - 3, track.y});
    CHECK(robot.shows("Морський бій"));
    CHECK(robot.stage().draw().paper.palette.dark);
    CHECK(session.settings.music == ui::Volume{0});
    CHECK(session.user_data.settings().get() == session.settings);
}

TEST_CASE("the system's language is the default, and a flag holds for one run only") {
    ui::Session session = new_session();
    session.system_language = "uk";
    session.overrides.level = ai::Level::admiral;
    session.save_settings();
    Robot robot{session};
    robot.click("academy");
    robot.click("back");
    robot.click("help");
    CHECK(robot.shows("Як грати"));
    CHECK(session.next_game.level == ai::Level::admiral);
    CHECK(session.user_data.settings().get() == ui::Settings{});
    CHECK(session.user_data.players().current().next_game == career::NextGame{});
}

TEST_CASE("rules whose fleet cannot fit are explained, and cannot be chosen") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.click("rules");
    robot.click("kids");
    robot.click("custom");
    for (int ships = 0; ships < 4; ++ships) {
        robot.click("ships-6");
    }
    robot.wait();
    CHECK(robot.shows("cannot fit"));
    robot.press(ui::Key::enter);
    REQUIRE(robot.scene() == "custom rules");
    robot.click("touch");
    robot.click("touch");
    robot.wait();
    robot.click("done");
    CHECK(session.next_game.rules == parse_rules("size=6x6 fleet=6,6,6,6,3,2,2,1 touch=free"));
}

TEST_CASE("a game that was left goes on exactly as it would have, whatever was changed meanwhile") {
    const auto log_of = [](bool interrupted) {
        ui::Session session = new_session();
        Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet, ai::Level::sailor)};
        fire_at_random(robot, session, 6);
        if (interrupted) {
            robot.click("pause");
            robot.click("leave");
            robot.click("cadet");
            robot.click("play");
            REQUIRE(robot.scene() == "question");
            robot.press(ui::Key::escape);
            robot.press(ui::Key::enter);
        }
        fire_at_random(robot, session, 6, Seed{2});
        return game_in(session).log();
    };
    CHECK(log_of(true) == log_of(false));
}

TEST_CASE("rules of one's own stay in the list when a preset is chosen") {
    ui::Session session = new_session();
    Robot robot{session};
    for (const char* const id : {"rules", "custom", "width"}) {
        robot.click(id);
    }
    robot.wait();
    for (const char* const id : {"done", "kids", "own"}) {
        robot.click(id);
    }
    CHECK(session.user_data.players().current().next_game.rules == parse_rules("size=11x10"));
}

}  // namespace seabattle::testing
