#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

using Phase = ui::Pointer::Kind;

ui::Session touch_session(int width, int height) {
    ui::Session session = new_session();
    session.page = ui::Page::for_window(width, height);
    return session;
}

/// Upright, on its side, and a tablet.
ui::Session any_touch_session() {
    const auto [width, height] =
        GENERATE(std::pair{390, 844}, std::pair{844, 390}, std::pair{1024, 768});
    return touch_session(width, height);
}

struct TouchBattle {
    explicit TouchBattle(std::string_view rules = "classic", std::string_view fleet = kSomeFleet)
        : robot{session, battle(session, rules, fleet, fleet)} {}

    [[nodiscard]] ui::Point on(std::string_view cell) const {
        return robot.cell("away-board", at(cell));
    }
    [[nodiscard]] CellSet fired() {
        const Observation seen = game_in(session).seen_by(Side::home);
        return seen.hits() | seen.misses();
    }

    ui::Session session = any_touch_session();
    Robot robot;
};

struct TouchPlacing {
    TouchPlacing() { robot.stage().report(game::Scenario::against(rules, ai::Level::cadet)); }

    [[nodiscard]] ui::Point on(std::string_view cell) const {
        return robot.cell("board", at(cell));
    }
    [[nodiscard]] ui::Point berth() const {
        return berths_in(robot).at(0).left_part(0.5F).centre();
    }
    [[nodiscard]] std::string fleet() const {
        return robot.control("start").enabled
                   ? to_string(robot.outcome_of<ui::FleetPlaced>("start").fleet)
                   : "not placed";
    }
    /// The ship as it is drawn over the board, in the colour of a legal place.
    [[nodiscard]] std::optional<ui::Box> carried() const {
        for (const ui::Sprite& sprite : robot.drawn<ui::Sprite>()) {
            if (sprite.name == "ship-3" && sprite.colour == ui::Colour::green) {
                return sprite.box;
            }
        }
        return std::nullopt;
    }

    Rules rules = parse_rules("fleet=3");
    ui::Session session = any_touch_session();
    Robot robot{session};
};

}  // namespace

TEST_CASE("a tap only aims, and a second tap or the button fires, at any size of cell") {
    TouchBattle game{GENERATE("size=5x5 fleet=3", "fleet=3", "size=15x15 fleet=3"), "A1-C1"};
    game.robot.tap(game.on("E5"));
    game.robot.tap(game.on("A1"));
    CHECK(game.fired().empty());
    game.robot.tap(game.on("A1"));
    CHECK(game.fired() == cells("A1"));
    game.robot.wait();
    CHECK_FALSE(game.robot.control("away-board").cells.value().cursor);
    game.robot.tap(game.on("B1"));
    game.robot.tap(game.robot.control("fire").box.centre());
    CHECK(game.fired() == cells("A1 B1"));
}

TEST_CASE_METHOD(TouchBattle, "sliding moves the aim, and no slip fires") {
    robot.slide(on("E5"), on("F6"));
    CHECK(robot.control("fire").label == "Fire at F6");
    SECTION("onto the aim") {
        robot.slide(on("E5"), on("F6"));
    }
    SECTION("off the board") {
        robot.slide(on("F6"), {-1, -1});
    }
    SECTION("a touch that the system cancels") {
        robot.touch(Phase::pressed, on("F6"));
        robot.stage().handle(
            GENERATE_COPY(ui::Input{ui::FocusLost{}}, ui::Input{ui::Touched{Phase::cancelled}}));
        robot.touch(Phase::released, on("F6"));
    }
    SECTION("a second finger") {
        robot.touch(Phase::pressed, {}, 1);
        robot.touch(Phase::pressed, on("F6"), 2);
        robot.touch(Phase::released, on("F6"), 2);
        robot.touch(Phase::released, {}, 1);
    }
    CHECK(fired().empty());
    robot.slide(on("F6"), on("F6") + ui::Point{0.3F, 0});
    CHECK(fired() == cells("F6"));
}

TEST_CASE_METHOD(TouchBattle, "a tap that is refused leaves no aim behind") {
    robot.tap(on("A1"));
    robot.tap(on("A1"));
    robot.wait();
    robot.tap(on("E5"));
    robot.tap(on("A1"));
    CHECK(robot.shows("already fired"));
    CHECK_FALSE(robot.has("fire"));
}

TEST_CASE("a salvo by touch waits for its confirmation") {
    TouchBattle game{"fleet=2,2 turn=salvo", "A1-A2 C1-C2"};
    for (const std::string_view cell : split("J1 J1 J2 J3")) {
        game.robot.tap(game.on(cell));
    }
    CHECK(game.fired().empty());
    game.robot.tap(game.robot.control("fire").box.centre());
    CHECK(game.fired() == cells("J2 J3"));
}

TEST_CASE_METHOD(TouchBattle, "a long press pencils a cell, even the one aimed at") {
    robot.tap(on("E5"));
    robot.press_long(on("E5"));
    CHECK(session.user_data.saves().load().value().notes.home == cells("E5"));
    CHECK(fired().empty());
}

TEST_CASE_METHOD(TouchBattle, "a long press explains a button without pressing it") {
    robot.press_long(robot.control("heat").box.centre());
    CHECK(robot.shows("A map of the chances"));
    CHECK_FALSE(robot.shows("(C)"));
    CHECK_FALSE(robot.control("heat").selected);
    robot.tap({});
    CHECK_FALSE(robot.shows("A map of the chances"));
}

TEST_CASE("a tap leaves no highlight, and a cancelled touch leaves a slider as it was") {
    ui::Session session = touch_session(390, 844);
    Robot robot{session};
    robot.tap(robot.control("settings").box.centre());
    const ui::Frame before = robot.stage().draw();
    robot.tap(robot.control("water").value_box().centre());
    CHECK_FALSE(session.settings.mark_water);
    robot.tap(robot.control("water").value_box().centre());
    robot.touch(Phase::pressed, robot.control("sound").track().centre());
    CHECK(session.settings.sound.steps == 5);
    robot.touch(Phase::cancelled, {});
    CHECK((robot.stage().draw() == before));
}

TEST_CASE_METHOD(TouchPlacing, "a dragged ship rides above the finger, and reaches every row") {
    const bool upright = GENERATE(false, true);
    if (upright) {
        robot.tap(berth());
        robot.tap(berth());
    }
    robot.touch(Phase::pressed, berth());
    const ui::Box board = robot.control("board").box;
    float highest = board.bottom();
    float lowest = 0;
    for (ui::Point finger = on("D3"); finger.y < session.page.box.bottom() - 0.3F;
         finger.y += 0.3F) {
        robot.touch(Phase::moved, finger);
        if (const std::optional<ui::Box> ship = carried()) {
            CHECK((ship->h > ship->w) == upright);
            // At the top it has nowhere to go.
            CHECK((ship->bottom() < finger.y - 1 || ship->y == board.y));
            highest = std::min(highest, ship->y);
            lowest = std::max(lowest, ship->bottom());
        }
    }
    CHECK(highest == board.y);
    CHECK(std::abs(lowest - board.bottom()) < 0.01F);
    robot.touch(Phase::moved, on("D1"));
    robot.touch(Phase::released, on("D1"));
    CHECK(fleet() == (upright ? "D1-D3" : "D1-F1"));
    CHECK_FALSE(robot.control("board").cells.value().cursor);
}

TEST_CASE_METHOD(TouchPlacing, "taps place a ship and turn it, and a cancelled drag puts it back") {
    robot.tap(berth());
    CHECK(robot.shows("tap the ship to turn it"));
    robot.tap(on("C3"));
    CHECK(fleet() == "C3-E3");
    robot.tap(on("D3"));
    CHECK(fleet() == "C3-C5");
    robot.touch(Phase::pressed, on("C4"));
    robot.touch(Phase::moved, on("H9"));
    robot.touch(Phase::cancelled, on("H9"));
    CHECK(fleet() == "C3-C5");
}

}  // namespace seabattle::testing
