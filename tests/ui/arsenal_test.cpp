#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

/// A battle under the arsenal, in which both sides have the same fleet.
struct Armed {
    explicit Armed(std::string_view own = kSomeFleet, std::string_view enemy = kSomeFleet,
                   ai::Level level = ai::Level::captain)
        : robot(session, battle(session, "arsenal", own, enemy, level)) {}

    [[nodiscard]] ui::Point cell(std::string_view name) const {
        return robot.cell("away-board", at(name));
    }
    [[nodiscard]] std::string first_move() {
        const game::Game game = game_in(session);
        return game.log().volleys().empty() ? "" : to_string(game.log().volleys().front().call());
    }
    void strike(std::string_view weapon, std::string_view name) {
        robot.click(weapon);
        robot.click(cell(name));
        robot.click("fire");
    }

    ui::Session session = new_session();
    Robot robot;
};

TEST_CASE("a weapon is laid by one press, and fired only by another on the same cell") {
    Armed armed;
    Robot& robot = armed.robot;
    const bool finger = GENERATE(false, true);
    const auto press = [&](std::string_view name) {
        finger ? robot.tap(armed.cell(name)) : robot.click(armed.cell(name));
    };
    robot.click("bomber");
    press("E5");
    press("F6");
    robot.click("turn");
    if (finger) {
        robot.slide(armed.cell("A1"), armed.cell("F6"));
    }
    CHECK(armed.first_move().empty());
    press("F6");
    CHECK(armed.first_move() == "bomber F6 down");
}

TEST_CASE("a double click lays a weapon, and does not fire it") {
    Armed armed;
    armed.session.now = [] { return std::chrono::steady_clock::time_point{std::chrono::hours{1}}; };
    armed.robot.click("broadside");
    armed.robot.click(armed.cell("E5"));
    armed.robot.click(armed.cell("E5"));
    CHECK((armed.first_move().empty() && armed.robot.has("fire")));
}

TEST_CASE("a double click that fires a weapon fires no shot after it") {
    Armed armed;
    armed.robot.click("torpedo");
    armed.robot.click(armed.cell("J1"));
    armed.session.now = [] { return std::chrono::steady_clock::time_point{std::chrono::hours{1}}; };
    armed.robot.click(armed.cell("J1"));
    armed.robot.click(armed.cell("J1"));
    const game::Game game = game_in(armed.session);
    CHECK(game.to_move() == Side::home);
    CHECK(game.log().volleys().size() == 1);
}

TEST_CASE("on a phone a weapon in hand says what it does, far from the button that fires it") {
    Armed armed;
    armed.robot.stage().resize(
        GENERATE(ui::Page::for_window(360, 640), ui::Page::for_window(844, 390)));
    armed.robot.click("bomber");
    CHECK(armed.robot.shows("Strikes three cells"));
    CHECK(armed.robot.shows("One charge now"));
    armed.robot.tap(armed.cell("E5"));
    const ui::Box fire = armed.robot.control("fire").box;
    CHECK(armed.robot.control("bomber-held").box.y - fire.bottom() > fire.h);
}

TEST_CASE("a strike counts as one shot, in the battle and in the logbook") {
    Armed armed;
    armed.strike("broadside", "E7");
    armed.robot.wait();
    armed.strike("radar", "H8");
    armed.robot.wait();
    CHECK(armed.robot.shows("2 shots"));
    CHECK(career::summarise(armed.session.user_data.saves().load().value().record, "").shots == 2);
}

TEST_CASE("keys and a gamepad take, turn, put away and fire a weapon") {
    Armed armed;
    Robot& robot = armed.robot;
    if (GENERATE(true, false)) {
        robot.press(ui::letter_key('1'));
        robot.press(ui::Key::escape);
        CHECK((robot.scene() == "battle" && robot.has("radar")));
        for (const ui::Key key :
             {ui::letter_key('2'), ui::letter_key('r'), ui::Key::enter, ui::Key::enter}) {
            robot.press(key);
        }
    } else {
        // Past the hint, the map, the pause and the radar.
        for (int presses = 0; presses < 5; ++presses) {
            robot.press(ui::PadButton::right_shoulder);
        }
        for (const ui::PadButton button :
             {ui::PadButton::a, ui::PadButton::x, ui::PadButton::a, ui::PadButton::a}) {
            robot.press(button);
        }
    }
    CHECK(armed.first_move() == "torpedo E1 down");
    robot.wait();
    CHECK_THAT(robot.heard(), mentions("Torpedo from E1, downwards.") && mentions("E7: Sunk"));
}

TEST_CASE("a radar's count stays on the board, also after a restart, and is told with its cells") {
    Armed armed;
    armed.strike("radar", "D6");
    armed.robot.wait();
    Robot later{armed.session};
    later.click("continue");
    later.wait();
    const ui::Box board = later.control("away-board").box;
    CHECK(std::ranges::any_of(later.drawn<ui::Text>(), [&](const ui::Text& text) {
        return text.text == "2" && board.contains(text.box.centre());
    }));
    CHECK_THAT(later.control("away-board").cells.value().describe(at("C5")),
               mentions("2 decks to find"));
    CHECK_THAT(later.control("home-board").cells.value().ships(), mentions("Weapons: Torpedo"));
    CHECK_FALSE(later.control("radar").enabled);
}

TEST_CASE("each weapon has its sound, a click skips it, and with less motion nothing flies") {
    const auto [weapon, sound] =
        GENERATE(table<std::string, ui::Sound>({{"radar", ui::Sound::radar},
                                                {"torpedo", ui::Sound::torpedo},
                                                {"bomber", ui::Sound::bomber},
                                                {"broadside", ui::Sound::broadside}}));
    Armed armed;
    const bool still = GENERATE(false, true);
    armed.session.settings.less_motion = still;
    armed.strike(weapon, "E9");
    armed.robot.advance(ui::Seconds{0.1F});
    const ui::Frame before = armed.robot.stage().draw();
    armed.robot.advance(ui::Seconds{0.15F});
    CHECK((armed.robot.stage().draw() == before) == still);
    CHECK(std::ranges::count(armed.robot.stage().take_requests().sounds, sound) == 1);
    armed.robot.click(armed.cell("A10"));
    CHECK_THAT(armed.robot.control("away-board").cells.value().describe(at("E9")),
               !mentions("unknown"));
}

TEST_CASE("until a strike has landed, the picture does not tell what it will find") {
    const std::string weapon =
        GENERATE(as<std::string>{}, "radar", "torpedo", "bomber", "broadside");
    const auto frames_of = [&](std::string_view boat) {
        Armed armed{kSomeFleet,
                    "A1-D1 F1-H1 A3-A5 J1-J2 C3-D3 F3-F4 H4 C6 E7 " + std::string{boat}};
        armed.strike(weapon, "H9");
        std::vector<ui::Frame> frames;
        for (int step = 0; step < 5; ++step) {
            armed.robot.advance(ui::Seconds{0.1F});
            frames.push_back(armed.robot.stage().draw());
        }
        return frames;
    };
    CHECK(frames_of("H9") == frames_of("J6"));
}

TEST_CASE("a hint hands over the weapon that Admiral would use, with its reason") {
    Armed armed;
    armed.robot.click("hint");
    armed.robot.has("yes") ? armed.robot.click("yes") : void();
    armed.robot.wait();
    CHECK((armed.robot.has("torpedo-held") && armed.robot.shows("sweeps up to 10 open cells")));
}

/// It first tries a count that cannot be, and takes each other answer back once.
void answer_on_paper(Robot& robot, const Findings& truth) {
    if (truth.strike.weapon == Weapon::radar) {
        for (int decks = 0; decks < 9; ++decks) {
            robot.stage().step("count", 1);
        }
        robot.click("tell");
        CHECK(robot.shows("No fleet could give"));
        CHECK(robot.stage().panel().typed_on() != nullptr);
        const std::string digit = std::to_string(truth.decks);
        robot.press(ui::letter_key(digit.front()), digit);
        robot.click("tell");
    }
    for (const Shot& shot : truth.shots) {
        for (const bool undone : {true, false}) {
            robot.wait();
            robot.click(shot.answer.length ? "sunk" : (shot.answer.struck() ? "hit" : "miss"));
            robot.wait();
            undone ? robot.click("undo") : void();
        }
    }
}

TEST_CASE(
    "on paper each weapon is answered, an impossible count is refused, and answers can be undone") {
    Armed armed{"", kSomeFleet, ai::Level::cadet};
    Robot& robot = armed.robot;
    const Fleet sheet = parse_fleet(kSomeFleet, parse_rules("arsenal"));
    const auto incoming = [&] { return game_in(armed.session).seen_by(Side::away); };
    Observation known = incoming();
    for (robot.wait(); incoming().uses().size() < 4; robot.wait()) {
        const game::Game game = game_in(armed.session);
        if (game.to_move() == Side::home) {
            robot.click(robot.cell("away-board",
                                   (game.seen_by(Side::home).unmarked() - sheet.cells()).first()));
            continue;
        }
        const Called call = computers_move(game).value();
        const Findings truth = strike_at(sheet, incoming(), call.strike.value());
        known.record_findings(truth);
        answer_on_paper(robot, truth);
    }
    CHECK(incoming() == known);
}

}  // namespace
}  // namespace seabattle::testing
