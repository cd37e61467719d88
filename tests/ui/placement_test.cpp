#include "support/catch.hpp"
#include "support/placing.hpp"

namespace seabattle::testing {

TEST_CASE(
    "ships are placed by dragging, or by a click and a click, up to the last row and column") {
    Placing placing{"size=12x7 fleet=3,2"};
    placing.robot.drag(placing.in_dock(3), placing.on_board("J7"));
    CHECK(placing.start() == "not ready");
    placing.robot.click(placing.in_dock(2));
    SECTION("the right button turns a ship") {
        placing.robot.click(placing.on_board("L1"), ui::MouseButton::right);
    }
    SECTION("the wheel turns a ship") {
        placing.robot.stage().handle(ui::WheelTurned{placing.on_board("L1"), -1});
    }
    SECTION("the button turns a ship") {
        placing.robot.click("turn");
    }
    SECTION("R turns a ship") {
        placing.robot.press(ui::letter_key('r'));
    }
    placing.robot.click(placing.on_board("L1"));
    CHECK(placing.start() == "J7-L7 L1-L2");
}

TEST_CASE("one pointer turns the ship placed last, in either form of the page") {
    Placing placing{"fleet=3,2"};
    placing.robot.stage().resize(GENERATE(ui::Page{}, ui::Page::for_window(390, 844)));
    CHECK_FALSE(placing.robot.control("turn").enabled);
    placing.robot.drag(placing.in_dock(2), placing.on_board("A3"));
    SECTION("about its first deck") {
        placing.robot.drag(placing.in_dock(3), placing.on_board("E1"));
        placing.robot.click("turn");
        CHECK(placing.start() == "E1-E3 A3-B3");
    }
    SECTION("about another deck, if only that leaves it room") {
        placing.robot.drag(placing.in_dock(3), placing.on_board("B1"));
        placing.robot.click("turn");
        CHECK(placing.start() == "D1-D3 A3-B3");
    }
    SECTION("into the hand, if it has no room") {
        placing.robot.drag(placing.in_dock(3), placing.on_board("A1"));
        placing.robot.click("turn");
        CHECK(placing.robot.shows("no room to turn"));
        placing.robot.click(placing.on_board("J1"));
        CHECK(placing.start() == "J1-J3 A3-B3");
    }
}

TEST_CASE("a ship in hand stays there when the window changes its form") {
    Placing placing{"fleet=3"};
    placing.robot.click(placing.in_dock(3));
    placing.robot.stage().resize(ui::Page::for_window(360, 640));
    placing.robot.click(placing.on_board("H10"));
    CHECK(placing.start() == "H10-J10");
}

TEST_CASE("an illegal spot is explained, and a ship dragged to one goes back") {
    Placing placing{"fleet=3,2"};
    placing.robot.drag(placing.in_dock(3), placing.on_board("A1"));
    placing.robot.drag(placing.in_dock(2), placing.on_board("A5"));
    placing.robot.drag(placing.on_board("A5"), placing.on_board("D2"));
    CHECK(placing.robot.shows("may not touch"));
    placing.robot.drag(placing.on_board("A5"), placing.on_board("B1"));
    CHECK(placing.robot.shows("already there"));
    CHECK(placing.start() == "A1-C1 A5-B5");
    placing.robot.drag(placing.on_board("B5"), placing.on_board("H9"));
    CHECK(placing.start() == "A1-C1 G9-H9");
}

TEST_CASE("a fleet is placed from the keyboard alone") {
    Placing placing{"fleet=3,1"};
    for (const ui::Key key : {ui::Key::space, ui::letter_key('r'), ui::Key::space, ui::Key::right,
                              ui::Key::right, ui::Key::space, ui::Key::down, ui::Key::enter}) {
        placing.robot.press(key);
    }
    CHECK(placing.start() == "A1-A3 C2");
}

TEST_CASE("Random pressed while a ship is held leaves no extra ship") {
    Placing placing{"classic"};
    placing.robot.click(placing.in_dock(4));
    placing.robot.click("random");
    const auto ships =
        std::ranges::count_if(placing.robot.drawn<ui::Sprite>(), [](const ui::Sprite& sprite) {
            return sprite.name.starts_with("ship-") && sprite.opacity == 1;
        });
    CHECK(ships == 10);
    const std::string first = placing.start();
    REQUIRE(first != "not ready");
    placing.robot.click("random");
    CHECK(placing.start() != first);
}

TEST_CASE("Enter keeps what was placed by hand, and gets out of a dead end") {
    Placing placing{"size=5x5 fleet=5,5,5"};
    const bool dead_end = GENERATE(false, true);
    placing.robot.drag(placing.in_dock(5), placing.on_board(dead_end ? "A2" : "A3"));
    placing.robot.press(ui::Key::enter);
    CHECK(placing.robot.shows("no room for the rest") == dead_end);
    placing.robot.press(ui::Key::enter);
    REQUIRE(placing.robot.scene() == "battle");
    // The only other fleet is this one on its side, which the way out may choose.
    const std::string fleet = placing.start();
    CHECK((fleet == "A1-E1 A3-E3 A5-E5" || (dead_end && fleet == "A1-A5 C1-C5 E1-E5")));
}

TEST_CASE("leaving asks first once a ship has been placed by hand") {
    Placing placing{"fleet=2"};
    placing.robot.drag(placing.in_dock(2), placing.on_board("C3"));
    placing.robot.press(ui::Key::escape);
    placing.robot.click("no");
    CHECK(placing.start() == "C3-D3");
}

TEST_CASE("a drag that loses the window's focus puts the ship back") {
    Placing placing{"fleet=2"};
    placing.robot.drag(placing.in_dock(2), placing.on_board("C3"));
    placing.robot.stage().handle(ui::PointerPressed{placing.on_board("C3")});
    placing.robot.stage().handle(ui::FocusLost{});
    CHECK(placing.start() == "C3-D3");
}

TEST_CASE("ships placed by hand can be restored after Random or Clear") {
    Placing placing{"fleet=3"};
    placing.robot.drag(placing.in_dock(3), placing.on_board("B2"));
    for (const char* const id : {"random", "random", "clear"}) {
        placing.robot.click(id);
    }
    CHECK(placing.start() == "not ready");
    placing.robot.click("clear");
    CHECK(placing.start() == "B2-D2");
}

TEST_CASE("the berth that empties is the one that the ship was taken from") {
    Placing placing{"fleet=3,3"};
    const ui::Point first = placing.in_dock(3);
    placing.robot.drag(first, placing.on_board("B2"));
    CHECK_FALSE((placing.in_dock(3) == first));
}

}  // namespace seabattle::testing
