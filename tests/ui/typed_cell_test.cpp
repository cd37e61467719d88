#include "support/battles.hpp"
#include "support/catch.hpp"
#include "ui/board/coordinates.hpp"

namespace seabattle::testing {

TEST_CASE("every cell is found by its name as shown, in each lettering and either case") {
    ui::Session session = new_session();
    session.settings.language = GENERATE("en", "uk");
    session.settings.word_columns = GENERATE(false, true);
    const BoardSize size = GENERATE(Rules{}.size, kLargestBoard);
    const ui::Coordinates coordinates{session, size};
    for (const Cell cell : CellSet::whole(size)) {
        REQUIRE(coordinates.find(coordinates.name(cell)) == cell);
        REQUIRE(coordinates.find(folded_case(coordinates.column(cell.col)) +
                                 std::to_string(cell.row + 1)) == cell);
    }
    CHECK(coordinates.find("d 4") == at("D4"));
    for (const char* const wrong :
         {"", "A", "5", "A0", "A16", "Z1", "AA1", "A4294967297", "\xd0"}) {
        CHECK_FALSE(coordinates.find(wrong));
    }
}

TEST_CASE("a typed cell is fired at, and the letters of shortcuts do nothing else meanwhile") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    CHECK(robot.shows("T lets you type a cell"));
    robot.press(ui::letter_key('b'), "b");
    CHECK(robot.scene() == "battle");
    robot.press(ui::letter_key('t'), "t");
    robot.press(ui::letter_key('h'), "h");
    robot.press(ui::Key::enter);
    CHECK(robot.shows("Type a cell, from A1 to J10"));
    robot.type("4");
    CHECK(robot.shows("H4, unknown"));
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "battle");
    CHECK(game_in(session).seen_by(Side::home).hits() == cells("H4"));
    CHECK_FALSE(session.user_data.saves().load().value().record.assisted);
}

TEST_CASE("in placement a column's letter begins the cell, and R still turns the ship") {
    ui::Session session = new_session();
    session.settings.language = "uk";
    Robot robot{session};
    robot.stage().report(game::Scenario::against(parse_rules("fleet=3"), ai::Level::cadet));
    robot.press(ui::Key::space);
    robot.press(ui::letter_key('r'), "к");
    robot.press(ui::letter_key('z'), "я");
    CHECK(robot.scene() == "placement");
    robot.type("б");
    robot.type("5");
    robot.press(ui::Key::enter);
    CHECK(to_string(robot.outcome_of<ui::FleetPlaced>("start").fleet) == "B5-B7");
}

TEST_CASE("a column is the letter that was typed, and not the Latin name of its key") {
    ui::Session session = new_session();
    session.settings.language = "uk";
    Robot robot{session};
    robot.stage().report(game::Scenario::against(parse_rules("fleet=3"), ai::Level::cadet));
    robot.press(ui::Key::space, " ");
    robot.press(ui::letter_key('f'), "А");
    robot.press(ui::letter_key('5'), "5");
    robot.press(ui::Key::enter);
    CHECK(to_string(robot.outcome_of<ui::FleetPlaced>("start").fleet) == "A5-C5");
}

}  // namespace seabattle::testing
