#include <set>
#include <utility>

#include "rules/symmetry.hpp"
#include "support/catch.hpp"
#include "support/placing.hpp"
#include "ui/placement/placement_scene.hpp"

namespace seabattle::testing {

TEST_CASE("turning a ship goes through all its rotations and mirror images, and comes back") {
    for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
        const Length length{decks};
        for (int form = 0; std::cmp_less(form, shapes_of(length, Hull::bent).size()); ++form) {
            const Ship ship = Ship::of_form({6, 6}, length, form);
            std::set<int> images;
            for (const Symmetry& symmetry : symmetries({.size = kLargestBoard})) {
                images.insert(symmetry.apply(ship, kLargestBoard).form());
            }
            ui::Grip grip{ship, ship.last()};
            std::set<int> seen;
            while (seen.insert(grip.shape().form()).second) {
                grip = grip.turned();
                REQUIRE(grip.shape().covers(grip.deck()));
            }
            REQUIRE(seen == images);
            REQUIRE(grip.shape().form() == form);
        }
    }
}

TEST_CASE("the advice tells each device how to bend a ship, beside a remark too") {
    Placing placing{"fleet=3,3 ships=bent"};
    CHECK(placing.robot.shows("Draw a ship to bend it"));
    placing.draw(Pen::keys, "A1 C1");
    CHECK(placing.robot.shows("To bend a ship, draw it: press X"));
    placing.robot.press(ui::PadButton::down);
    CHECK(placing.robot.shows("press RT"));
    placing.robot.tap({});
    CHECK(placing.robot.shows("Turn a corner to bend it"));
}

TEST_CASE("a bent ship turns where it lies") {
    Placing placing{"fleet=4 ships=bent"};
    placing.draw(Pen::mouse, "C3 E3 E4");
    const bool by_tap = GENERATE(false, true);
    std::set<std::string> seen;
    while (seen.insert(placing.start()).second) {
        const Ship ship = parse_fleet(placing.start(), placing.rules).ships().front();
        CHECK(ship.top_left() == at("C3"));
        if (by_tap) {
            placing.robot.tap(placing.robot.cell("board", ship.last()));
        } else {
            placing.robot.click("turn");
        }
    }
    CHECK(seen.size() == 8);
    CHECK(placing.start() == "C3+D3+E3+E4");
}

TEST_CASE("a bent ship is moved in its shape, and slides inside the board") {
    Placing placing{"fleet=3 ships=bent"};
    placing.draw(Pen::mouse, "D3 D4 C4");
    CHECK_THAT(placing.robot.heard(), mentions("Placed: cruiser, D3, C4, D4."));
    SECTION("by the mouse") {
        placing.robot.drag(placing.on_board("D4"), placing.on_board("A1"));
    }
    SECTION("by a finger") {
        placing.robot.slide(placing.on_board("D3"), placing.on_board("A1"));
    }
    SECTION("by keys or a gamepad") {
        const Pen pen = GENERATE(Pen::keys, Pen::gamepad);
        placing.press(pen, ui::Key::space, ui::PadButton::a);
        CHECK_THAT(placing.robot.heard(), mentions("In hand: cruiser, 3 decks, bent, D3, C4, D4."));
        placing.walk(pen, at("A1"));
        placing.press(pen, ui::Key::space, ui::PadButton::a);
    }
    CHECK(placing.start() == "B1+A2+B2");
}

TEST_CASE("mines leave the dock, move, and are cleared and restored as ships are") {
    Placing placing{"fleet=2,1 mines=2"};
    placing.robot.press(ui::letter_key('v'));
    CHECK_THAT(placing.robot.heard(), mentions("mine ×2"));
    // The berths are evenly spaced, and a mine's follows the boat's.
    const ui::Point boat = placing.in_dock(1);
    placing.robot.drag(boat + (boat - placing.in_dock(2)) * 0.6F, placing.on_board("E5"));
    CHECK_THAT(placing.robot.heard(), mentions("Placed: mine, E5."));
    placing.robot.drag(placing.on_board("E5"), placing.on_board("G7"));
    placing.robot.click(placing.on_board("H8"));
    CHECK(placing.robot.shows("A mine needs"));
    placing.draw(Pen::mouse, "F7 G7");
    CHECK(placing.robot.shows("A mine is already there"));
    placing.robot.click("clear");
    placing.robot.click("clear");
    placing.robot.click("random");
    CHECK(parse_fleet(placing.start(), placing.rules).mines().contains(at("G7")));
    CHECK(placing.robot.control("board").cells.value().describe(at("G7")) == "G7, mine");
}

TEST_CASE("land is named, and refuses a ship from the dock") {
    Placing placing{"fleet=3 land=E5"};
    CHECK(placing.robot.control("board").cells.value().describe(at("E5")) == "E5, land");
    placing.robot.drag(placing.in_dock(3), placing.on_board("D5"));
    CHECK(placing.robot.shows("That is land"));
    placing.robot.drag(placing.in_dock(3), placing.on_board("F5"));
    CHECK(placing.start() == "F5-H5");
}

TEST_CASE("a favourite keeps its bent ships and its mines") {
    Placing placing{"fleet=3,1 ships=bent land=E5 mines=1"};
    for (const char* const corners : {"A1 B1 B2", "J1", "J10"}) {
        placing.draw(Pen::mouse, corners);
    }
    for (const char* const id : {"favourite", "random", "favourite-0"}) {
        placing.robot.click(id);
    }
    CHECK(placing.start() == "A1+B1+B2 J1 *J10");
}

TEST_CASE("placing can open with a fleet on the board, which Restore brings back") {
    ui::Session session = new_session();
    const Rules rules = parse_rules("fleet=3,1 ships=bent mines=1");
    const Fleet fleet = parse_fleet("A1+B1+B2 J1 *J10", rules);
    game::SeedSource seeds{Seed{1}};
    Robot robot{session, std::make_unique<ui::PlacementScene>(
                             session, session.user_data.players(), seeds, rules,
                             ui::PlacementScene::Brief{.title = "Fleet", .start_with = fleet})};
    CHECK(robot.outcome_of<ui::FleetPlaced>("start").fleet == fleet);
    robot.click("clear");
    robot.click("clear");
    CHECK(robot.outcome_of<ui::FleetPlaced>("start").fleet == fleet);
}

TEST_CASE("no scribbling with every device at once spoils the fleet") {
    Placing placing{"size=7x6 fleet=5,4,2,1 land=D4 mines=2 " +
                    std::string{GENERATE("", "ships=bent")}};
    Robot& robot = placing.robot;
    using Contact = ui::Pointer::Kind;
    const std::vector keys{ui::Key::left,       ui::Key::right,     ui::Key::up,
                           ui::Key::down,       ui::Key::space,     ui::Key::erase,
                           ui::letter_key('x'), ui::letter_key('r')};
    const std::vector phases{Contact::pressed, Contact::moved, Contact::moved, Contact::released,
                             Contact::cancelled};
    const std::vector<std::string> buttons{"turn", "turn", "clear", "random"};
    const std::vector<int> places{-1, 0, 1, 2, 3, 4, 5, 6, 7};
    Random random{Seed{7}};
    for (int round = 0; round < 4000; ++round) {
        const ui::Point point = robot.cell("board", {random.pick(places), random.pick(places) % 6});
        const std::vector<ui::Input> inputs{
            ui::PointerPressed{point}, ui::PointerMoved{point}, ui::PointerReleased{point},
            ui::Touched{random.pick(phases), point}, ui::KeyPressed{random.pick(keys)}};
        robot.stage().handle(random.pick(inputs));
        if (round % 40 == 0) {
            robot.click(random.pick(buttons));
        }
        REQUIRE_FALSE(robot.stage().draw().items.empty());
    }
    robot.click("random");
    CHECK(placing.start() != "not ready");
}

}  // namespace seabattle::testing
