#include "seats/seats.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/scripted_seat.hpp"

namespace seabattle::testing {

TEST_CASE("the battle scene plays against a kind of seat that it has never heard of") {
    const Rules rules = parse_rules("size=6x6 fleet=3,2");
    const game::Contender person{.fleet = parse_fleet("D6-F6 F3-F4", rules)};
    std::optional<game::Record> filed;
    ui::Session session = new_session();
    Robot robot{session, ui::battle_scene(
                             session, session.user_data.players(), session.remarks,
                             std::make_shared<seats::Table>(
                                 game::SavedGame{game::begin_record(
                                     "", {rules, Side::home, {person, {game::Program{}}}})},
                                 BySide<seats::SeatPtr>{seats::seat_for(person),
                                                        std::make_unique<ScriptedSeat>(
                                                            rules, "A1-C1 A3-B3", "A1-C1 A3-B3")},
                                 [&](const game::SavedGame& game) {
                                     filed = game::is_over(game.record) ? std::optional{game.record}
                                                                        : std::nullopt;
                                     return true;
                                 }))};
    const auto words_for = [&](std::string_view board, std::string_view cell) {
        return robot.control(board).cells->describe(at(cell));
    };
    robot.click(robot.cell("away-board", at("F6")));
    CHECK(robot.shows("Waiting for Oksana"));
    robot.wait();
    CHECK(words_for("home-board", "A1") == "A1, Miss");
    CHECK(words_for("home-board", "F3") == "F3, destroyer");
    CHECK(words_for("away-board", "A1") == "A1, unknown");
    for (const std::string_view name : split("A1 B1 C1 A3 B3")) {
        REQUIRE_FALSE(filed);
        robot.click(robot.cell("away-board", at(name)));
        robot.wait();
    }
    CHECK(robot.scene() == "game over");
    CHECK(filed.value().setup.sides.away.fleet == parse_fleet("A1-C1 A3-B3", rules));
}

TEST_CASE("the table goes on under the pause card") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    robot.click(enemy_cell(session, at("J5")));
    robot.press(ui::Key::escape);
    robot.wait();
    CHECK(robot.scene() == "pause");
    CHECK_FALSE(game_in(session).seen_by(Side::away).shots().empty());
}

TEST_CASE("presses that were meant to hurry the last shot do not act on the result") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "size=5x5 fleet=1", "A1", "C3")};
    for (int press = 0; press < 6; ++press) {
        robot.press(ui::Key::enter);
        for (int tick = 0; tick < 12; ++tick) {
            robot.advance(ui::kTick);
        }
    }
    CHECK(robot.shows("Victory"));
    robot.wait();
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "placement");
}

TEST_CASE("on a phone a small cell is aimed at first, and a large one is fired at") {
    ui::Session session = new_session();
    session.page = ui::Page::for_window(390, 844);
    const bool small = GENERATE(true, false);
    Robot robot{session,
                battle(session, small ? "size=15x15 fleet=3" : "fleet=3", "A1-C1", "A1-C1")};
    const auto shots = [&] { return game_in(session).seen_by(Side::home).shots(); };
    if (small) {
        robot.click(robot.cell("away-board", at("B2")));
        robot.click(robot.cell("away-board", at("B1")));
        CHECK(shots().empty());
        CHECK(robot.control("fire").label == "Fire at B1");
    }
    robot.click(robot.cell("away-board", at("B1")));
    CHECK(shots() == std::vector{shot("B1 hit")});
}

}  // namespace seabattle::testing
