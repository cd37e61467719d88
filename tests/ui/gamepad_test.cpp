#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

using Pad = ui::PadButton;

void reach_by_pad(Robot& robot, std::string_view id) {
    for (std::size_t left = robot.stage().controls().size() + 1; left > 0; --left) {
        const ui::Control* const focus = robot.stage().panel().focus();
        if (focus != nullptr && focus->id == id) {
            return;
        }
        robot.press(Pad::right_shoulder);
    }
    FAIL("cannot reach " << id);
}

void press_by_pad(Robot& robot, std::string_view id) {
    reach_by_pad(robot, id);
    robot.press(Pad::a);
}

}  // namespace

TEST_CASE("a gamepad places a fleet, fights, and steps through the review") {
    ui::Session session = new_session();
    session.next_game.rules = parse_rules("size=5x5 fleet=3,2");
    session.settings.pace = ui::Pace::instant;
    Robot robot{session};
    for (const Pad button : {Pad::a, Pad::a, Pad::x, Pad::right, Pad::a}) {
        robot.press(button);
    }
    CHECK_THAT(robot.heard(), mentions("Placed: cruiser, from B1 to B3."));
    CHECK(robot.shows("X turns it, RB reaches the buttons. Start places the rest"));
    robot.press(Pad::start);
    robot.press(Pad::start);
    robot.wait();
    robot.press(Pad::start);
    CHECK(robot.scene() == "pause");
    robot.press(Pad::b);
    reach_by_pad(robot, "hint");
    CHECK(robot.shows("assisted (Y)"));
    robot.press(Pad::b);
    robot.press(Pad::y);
    reach_by_pad(robot, "yes");
    robot.press(Pad::a);
    while (robot.scene() == "battle") {
        for (const Pad button : {Pad::y, Pad::a}) {
            robot.press(button);
            robot.wait();
        }
    }
    press_by_pad(robot, "review");
    robot.wait();
    robot.press(ui::Key::home);
    robot.press(Pad::right);
    robot.press(Pad::x);
    CHECK(robot.shows("Shot 2 of"));
    CHECK(robot.control("figures").selected);
}

TEST_CASE("a gamepad picks a salvo, and answers for a fleet on paper") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=2,2 turn=salvo", "", "A1-A2 C1-C2")};
    for (const Pad button : {Pad::a, Pad::down, Pad::a}) {
        robot.press(button);
    }
    robot.wait();
    CHECK(game_in(session).seen_by(Side::home).misses() == cells("E5 E6"));
    CHECK(robot.control("sunk").label == "Sunk (RT)");
    // A hurries an animation, so it must not answer too.
    for (const Pad button : {Pad::a, Pad::x, Pad::left_trigger, Pad::y, Pad::x}) {
        robot.press(button);
        robot.wait();
    }
    const Observation answered = game_in(session).seen_by(Side::away);
    REQUIRE(answered.shots().size() == 2);
    CHECK((answered.shots()[0].answer.struck() && !answered.shots()[1].answer.struck()));
}

TEST_CASE("a held direction repeats after a pause, and a wavering stick presses once") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    const auto aim = [&] { return robot.control("away-board").cells.value().cursor; };
    for (const float tilt : {0.2F, 0.7F, 0.5F, 0.9F}) {
        robot.stage().handle(ui::PadTilted{ui::PadAxis::across, tilt});
    }
    robot.advance(ui::Seconds{0.3F});
    CHECK(aim() == at("F5"));
    robot.advance(ui::Seconds{0.15F});
    robot.advance(ui::Seconds{0.15F});
    CHECK(aim() == at("H5"));
    robot.stage().handle(ui::PadTilted{ui::PadAxis::across, -1});
    CHECK(aim() == at("G5"));
    robot.stage().handle(
        GENERATE(ui::Input{ui::PadTilted{ui::PadAxis::across, 0}}, ui::Input{ui::FocusLost{}}));
    CHECK_FALSE(robot.stage().moving());
    robot.stage().handle(ui::PadPressed{Pad::x});
    CHECK_FALSE(robot.stage().moving());
}

TEST_CASE("a gamepad writes a name by picking its letters") {
    ui::Session session = new_session();
    Robot robot{session};
    press_by_pad(robot, "player");
    press_by_pad(robot, "players");
    press_by_pad(robot, "new-player");
    CHECK(robot.shows("Pick letters (A)"));
    robot.press(Pad::a);
    for (const char* const id : {"letter-14", "alphabet", "letter-0", "letter-12"}) {
        press_by_pad(robot, id);
    }
    CHECK(robot.shows("Oаї|"));
    robot.press(Pad::y);
    robot.press(Pad::start);
    robot.press(Pad::start);
    CHECK(session.user_data.players().key() == "Oа");
}

}  // namespace seabattle::testing
