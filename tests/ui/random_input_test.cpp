#include <set>

#include "support/catch.hpp"
#include "support/friend_game.hpp"
#include "support/monkey.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("random input breaks no scene, and the menu can always be found again") {
    constexpr int kRounds = 25;
    constexpr int kGestures = 200;
    ui::Session session = new_session();
    FriendLine line{session};
    Robot robot{session};
    Monkey monkey{Seed{1}};
    std::set<std::string> visited;
    for (int round = 0; round < kRounds; ++round) {
        session.next_game.rules =
            parse_rules(round % 2 == 0 ? "size=5x5 fleet=3,2"
                                       : "size=6x5 fleet=2,2 touch=free sunk=length turn=salvo");
        for (int gesture = 0; gesture < kGestures; ++gesture) {
            for (const ui::Input& input : monkey.gesture(robot.stage())) {
                robot.stage().handle(input);
            }
            line.meddle(robot);
            robot.stage().advance(ui::Seconds{1});
            visited.insert(robot.scene());
            const ui::Controls& controls = robot.stage().controls();
            INFO(robot.scene());
            // Every scene has a way on, and draws more than the doodles in its margins.
            REQUIRE(std::ranges::any_of(
                controls, [](const ui::Control& each) { return each.enabled && each.press; }));
            REQUIRE_FALSE(robot.drawn<ui::Text>().empty());
        }
        INFO("round " << round << " in " << robot.scene());
        REQUIRE(finds_the_menu(robot));
    }
    CHECK(visited.size() > 10);
}

}  // namespace seabattle::testing
