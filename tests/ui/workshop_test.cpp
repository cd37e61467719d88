#include "base/text.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "support/catch.hpp"
#include "support/robot.hpp"

namespace seabattle::ui {
namespace {

struct WorkshopFixture {
    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot.click(id);
            robot.wait();
        }
    }

    std::string table() {
        robot.click("copy");
        return robot.stage().take_requests().clipboard.value();
    }

    std::string board(const char* id) const {
        const BoardCells cells = robot.control(id).cells.value();
        std::string words;
        for (const Cell cell : CellSet::whole(cells.layout.size)) {
            words += cells.describe(cell) + '\n';
        }
        return words;
    }

    Session session = testing::new_session();
    testing::Robot robot{session};
};

TEST_CASE_METHOD(WorkshopFixture,
                 "the workshop steps both ways, and plays the same fleet again in another way") {
    go({"modes", "workshop", "start"});
    const std::string fleet = board("true-board");
    const std::string known = board("known-board");
    CHECK(robot.shows("longest ship afloat (battleship)"));
    go({"change"});
    CHECK((robot.shows("Hit, so now: direction") && robot.shows("beside the hit")));
    const std::string offered = board("known-board");
    go({"next", "previous"});
    CHECK(board("known-board") == offered);

    const std::string first = table();
    CHECK(first.starts_with("Who\tState\tShot\tAnswer\tNext state\nCaptain\thunt\t"));
    go({"play"});
    CHECK(robot.shows(fmt::format("sunk in {} shots", split(first, "\n").size() - 1)));
    go({"again"});
    CHECK((board("true-board") == fleet && board("known-board") == known));
    CHECK(table() != first);
    CHECK(session.user_data.logbook().history().empty());
}

TEST_CASE(
    "what the workshop's computer knows and offers is the same for any fleet with the same "
    "answers") {
    const Rules rules = parse_rules("kids");
    const auto first_move = [&](const char* ships) {
        WorkshopFixture bench;
        bench.robot.stage().report(
            Demonstrate{rules, ai::Level::admiral, {}, parse_fleet(ships, rules)});
        bench.robot.wait();
        return std::pair{bench.board("known-board"), bench.robot.stage().narration().texts};
    };
    CHECK(first_move("A1-C1 A3-B3 A5-B5 F6") == first_move("F1-F3 D1-D2 D5-D6 A1"));
}

TEST_CASE_METHOD(WorkshopFixture, "a guess hides the next state until it is given") {
    go({"modes", "workshop", "own", "start", "random", "start", "guess", "play"});
    REQUIRE(robot.shows("Which state comes next?"));
    CHECK(board("known-board").find("on offer") == std::string::npos);
    const char* const right = robot.shows("Hit, so now") ? "direction" : "hunt";
    const bool correct = GENERATE(true, false);
    robot.click(correct ? right : "destroy");
    CHECK((robot.shows(correct ? "Right!" : "Not this time") &&
           robot.shows(std::string{"so now: "} + right)));
    robot.click("back");
    CHECK(robot.scene() == "workshop door");
}

TEST_CASE_METHOD(WorkshopFixture,
                 "a hundred games are played by every level, unless they are stopped") {
    session.next_game.rules = parse_rules("size=5x5 fleet=3,2");
    go({"modes", "workshop", "rival", "start"});
    robot.click("hundred");
    const bool stops = GENERATE(true, false);
    if (stops) {
        robot.click("stop");
    }
    robot.wait();
    CHECK(std::ranges::count_if(robot.drawn<Text>(), [](const Text& text) {
              return text.text.find("±") != std::string::npos;
          }) == (stops ? 0 : 6));
}

}  // namespace
}  // namespace seabattle::ui
