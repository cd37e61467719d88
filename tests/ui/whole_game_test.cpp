#include "support/catch.hpp"
#include "support/robot.hpp"
#include "ui/board/board_layout.hpp"

namespace seabattle::testing {

TEST_CASE("three clicks lead from the menu to battle, and the mouse plays on to game over") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.click("play");
    robot.click("random");
    robot.click("start");
    REQUIRE(robot.scene() == "battle");

    const ui::BoardLayout enemy = ui::facing_boards(Rules{}.size).away;
    for (const Cell cell : Rules{}.board()) {
        robot.wait();
        if (robot.scene() == "battle") {
            robot.click(enemy.box(cell).centre());
        }
    }
    robot.wait();
    REQUIRE(robot.scene() == "game over");
    robot.click("again");
    CHECK(robot.scene() == "placement");
}

}  // namespace seabattle::testing
