#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/placing.hpp"

namespace seabattle::testing {
namespace {

/// With each pen in turn; the finger's is a phone.
struct Drawing : Placing {
    explicit Drawing(std::string_view rules_text) : Placing(rules_text) {
        if (pen == Pen::finger) {
            robot.stage().resize(ui::Page::for_window(390, 844));
        }
    }

    void stroke(std::string_view corners) { draw(pen, corners); }
    /// Keys keep a refused stroke, for it to be mended.
    void give_up() {
        if (pen == Pen::keys || pen == Pen::gamepad) {
            press(pen, ui::Key::escape, ui::PadButton::b);
        }
    }

    Pen pen = GENERATE(Pen::mouse, Pen::finger, Pen::keys, Pen::gamepad);
};

}  // namespace

TEST_CASE("every pen draws a whole fleet under each preset") {
    const std::string name = GENERATE("classic", "near", "bent", "islands", "mines");
    Drawing drawing{name};
    const bool bent = name == "bent";
    drawing.stroke(bent ? "A1 C1 C2" : "A1 D1");
    for (const char* const corners :
         {"H1 F1", "J3 J5", "A4 A3", "A6 A7", "J8 J7", "D8", "F8", "H8", "J10"}) {
        drawing.stroke(corners);
    }
    if (name == "mines") {
        CHECK(drawing.start() == "not ready");
        CHECK(drawing.robot.shows("hide the mines"));
        drawing.stroke("D10");
        drawing.stroke("F10");
    }
    CHECK(drawing.start() == std::string{bent ? "A1+B1+C1+C2" : "A1-D1"} +
                                 " F1-H1 J3-J5 A3-A4 A6-A7 J7-J8 D8 F8 H8 J10" +
                                 (name == "mines" ? " *D10 *F10" : ""));
}

TEST_CASE("every pen draws under all the rules at once, and the battle has that fleet") {
    Drawing drawing{to_string(parse_rules(kEveryRule).theirs())};
    for (const char* const corners : {"A1 B1 B2 A2", "D1 E1 E2", "C4 C5", "H7", "A7", "F7"}) {
        drawing.stroke(corners);
    }
    drawing.robot.click("start");
    REQUIRE(drawing.robot.scene() == "battle");
    CHECK(drawing.start() == "A1+B1+A2+B2 D1+E1+E2 C4-C5 H7 *A7 *F7");
}

TEST_CASE("going back rubs cells out, unless the pen then turns aside into a branch") {
    const auto [fleet, corners, drawn] = GENERATE(table<std::string, std::string, std::string>({
        {"3", "B2 G2 D2", "B2-D2"},
        {"3", "D2 F2 B2", "B2-D2"},
        {"4", "B2 D2 C2 C3", "B2+C2+D2+C3"},
        {"5", "B2 D2 C2 C1 C3", "C1+B2+C2+D2+C3"},
        {"4", "B2 C2 C3 B3 B2", "B2+C2+B3+C3"},
        // Too long for a branch, so it was a slip.
        {"4", "B2 E2 D2 D3", "B2+C2+D2+D3"},
        // Going forward again forgets what was rubbed out.
        {"4", "B2 D2 B2 C2 C4", "B2+C2+C3+C4"},
    }));
    Drawing drawing{"ships=bent fleet=" + fleet};
    drawing.stroke(corners);
    CHECK(drawing.start() == drawn);
}

TEST_CASE("a stroke is red with its reason, and a refused one loses nothing") {
    Drawing drawing{"fleet=3,3 land=E5"};
    drawing.stroke("A1 C1");
    const auto [corners, red, reason] = GENERATE(table<std::string, std::string, std::string>({
        {"A5 B5", "A5 B5", "no ship of 2 decks. Draw a longer"},
        {"A9 H9", "A9 B9 C9 D9 E9 F9 G9 H9", "no ship of 8 decks. Draw a shorter"},
        {"D4 D2", "D2 D3 D4", "may not touch"},
        {"B3 B1", "B1 B2 B3", "already there"},
        {"D5 F5", "D5 E5 F5", "That is land"},
        {"E5", "E5", "That is land"},
    }));
    SECTION("while it is drawn") {
        drawing.trace(drawing.pen, corners);
        CHECK(drawing.tinted(ui::Colour::red) == cells(red));
        CHECK(drawing.robot.shows(reason));
    }
    SECTION("when it ends") {
        drawing.stroke(corners);
        CHECK(drawing.robot.shows(reason));
        drawing.give_up();
        drawing.stroke("F5 H5");
        CHECK(drawing.start() == "A1-C1 F5-H5");
    }
}

TEST_CASE(
    "a wobbly stroke makes a straight ship, and one that leaves the board stops at its edge") {
    Placing placing{"fleet=4,3"};
    const Pen pen = GENERATE(Pen::mouse, Pen::finger);
    placing.draw(pen, "B5 B4 C4 D6 E6");
    const ui::Point beyond = placing.on_board("J3") - ui::Point{0, 40};
    if (pen == Pen::mouse) {
        placing.robot.drag(placing.on_board("J3"), beyond);
    } else {
        placing.robot.slide(placing.on_board("J3"), beyond);
    }
    CHECK(placing.start() == "B5-E5 J1-J3");
}

TEST_CASE("a hand that wavers over a line of the grid does not bend the ship") {
    Placing placing{"fleet=4 ships=bent"};
    const float square = placing.robot.control("board").cells.value().layout.square;
    placing.trace(Pen::mouse, "B2");
    placing.robot.stage().handle(
        ui::PointerMoved{placing.on_board("C2") + ui::Point{0, 0.6F * square}});
    placing.robot.stage().handle(ui::PointerReleased{placing.on_board("E2")});
    CHECK(placing.start() == "B2-E2");
}

TEST_CASE("a fast stroke across corners skips no cell") {
    Placing placing{"fleet=5 ships=bent"};
    placing.trace(GENERATE(Pen::mouse, Pen::finger), "B2 D4");
    const CellSet drawn = placing.tinted(ui::Colour::green);
    CHECK(drawn.size() == 5);
    CHECK(joined_to(at("B2"), drawn).contains(at("D4")));
}

TEST_CASE("a stroke that is cut short places nothing") {
    Placing placing{"fleet=3"};
    const Pen pen = GENERATE(Pen::mouse, Pen::finger);
    placing.trace(pen, "B2 D2");
    CHECK(placing.tinted(ui::Colour::green) == cells("B2 C2 D2"));
    placing.robot.stage().handle(
        GENERATE(ui::Input{ui::FocusLost{}}, ui::Input{ui::KeyPressed{ui::Key::escape}}));
    placing.robot.stage().handle(ui::PointerReleased{placing.on_board("D2")});
    placing.robot.touch(ui::Pointer::Kind::released, placing.on_board("D2"));
    CHECK(placing.robot.scene() == "placement");
    CHECK(placing.start() == "not ready");
    CHECK(placing.tinted(ui::Colour::green).empty());
}

TEST_CASE("a click on the water beside a whole fleet changes nothing") {
    Placing placing{"fleet=1"};
    placing.robot.click(placing.on_board("B2"));
    placing.robot.click(placing.on_board("G7"));
    CHECK(placing.robot.shows("The fleet is ready"));
    CHECK(placing.start() == "B2");
}

TEST_CASE("what the keys draw is heard, stays straight, and can be ended by a typed cell") {
    Placing placing{"fleet=4"};
    CHECK_THAT(placing.robot.heard(), mentions("X draws a ship"));
    placing.trace(Pen::keys, "B2 C2");
    CHECK_THAT(placing.robot.heard(), mentions("Drawing: 2 decks, from B2 to C2. The dock has no"));
    placing.robot.press(ui::Key::down);
    CHECK_THAT(placing.robot.heard(), mentions("ships are straight"));
    placing.robot.stage().handle(ui::PointerMoved{placing.on_board("J9")});
    CHECK(placing.tinted(ui::Colour::red) == cells("B2 C2"));
    placing.robot.type("b");
    placing.robot.type("5");
    placing.robot.press(ui::Key::enter);
    CHECK(placing.start() == "B2-B5");
}

TEST_CASE("Random and Clear rub out what the keys were drawing") {
    Placing placing{"fleet=3,2"};
    placing.trace(Pen::keys, "B2 C2");
    const bool random = GENERATE(false, true);
    placing.robot.click(random ? "random" : "clear");
    CHECK(placing.tinted(ui::Colour::green).empty());
    CHECK(placing.robot.control("start").enabled == random);
}

}  // namespace seabattle::testing
