#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/learner.hpp"
#include "ui/outcomes/link.hpp"

namespace seabattle::testing {
namespace {

constexpr const char* kChallengeCode = "1HSN5-D7174-GZWCN-BK8DV-6M6H9-EFGF";

}  // namespace

TEST_CASE("the second half of a double press does nothing in the scene that the first one opened") {
    ui::Session session = new_session();
    std::chrono::steady_clock::time_point time;
    session.now = [&] { return time; };
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    robot.stage().activate("pause");
    robot.stage().focus("resign");

    const ui::Point yes = [&] {
        robot.stage().activate("resign");
        const ui::Point place = robot.control("yes").box.centre();
        robot.stage().activate("no");
        return place;
    }();
    // The question opens as if its button had been where the question's own is.
    const auto open_by = [&](const std::function<void(ui::Point)>& press) {
        robot.stage().handle(ui::Touched{ui::Pointer::Kind::pressed, yes});
        robot.stage().activate("resign");
        return [=] { press(yes); };
    };
    std::function<void()> again;
    switch (GENERATE(0, 1, 2, 3)) {
        case 0: again = open_by([&](ui::Point at) { robot.tap(at + ui::Point{0.5F, 0}); }); break;
        case 1: again = open_by([&](ui::Point at) { robot.click(at); }); break;
        case 2: (again = [&] { robot.press(ui::Key::enter); })(); break;
        default: (again = [&] { robot.press(ui::PadButton::a); })();
    }

    REQUIRE(robot.scene() == "question");
    for (int press = 0; press < 2; ++press) {
        time += std::chrono::milliseconds{200};
        again();
        CHECK(robot.scene() == "question");
    }
    time += std::chrono::milliseconds{500};
    again();
    CHECK(robot.scene() != "question");
}

TEST_CASE("quick presses that mean different things all count") {
    ui::Session session = new_session();
    session.now = [] { return std::chrono::steady_clock::time_point{}; };
    Robot robot{session};
    robot.click("settings");
    const store::Pace before = session.settings.pace;
    robot.click("pace");
    robot.click("pace");
    CHECK((before == store::Pace::normal && session.settings.pace == store::Pace::instant));
}

TEST_CASE("help is asked about once, and then a win earns nothing but a loss counts") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    const char key = GENERATE('h', 'c');
    robot.press(ui::letter_key(key));
    CHECK(robot.shows("a loss still counts"));
    robot.press(ui::letter_key('5'));
    robot.press(ui::Key::enter);
    CHECK_FALSE(session.user_data.saves().load().value().record.assisted);
    robot.press(ui::letter_key(key));
    robot.click("yes");
    robot.wait();
    CHECK(robot.shows("a win earns no points"));
    robot.click("heat");
    CHECK(robot.scene() == "battle");
    for (const char* const id : {"pause", "resign", "yes"}) {
        robot.click(id);
    }
    CHECK((robot.scene() == "game over" && robot.shows("Rating: 883") && robot.shows("(-17)")));
}

TEST_CASE("on a short phone, the result's boards stand side by side, apart from the scores") {
    ui::Session session = new_session();
    session.page = ui::Page::for_window(360, 640);
    Robot robot{session, battle(session, "western", "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9",
                                "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9")};
    for (const char* const id : {"pause", "resign", "yes"}) {
        robot.click(id);
    }
    REQUIRE(robot.scene() == "game over");
    CHECK((robot.shows("0 shots") && robot.shows("Your fleet")));
    CHECK(robot.cell("home-board", {}).y == Approx(robot.cell("away-board", {}).y));
}

TEST_CASE("on paper, a salvo that was half answered goes on from the next call") {
    ui::Session session = new_session();
    std::optional<Robot> robot{std::in_place, session,
                               battle(session, "salvo", "", "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9")};
    for (const Cell cell : cells("J1 J2 J3 J4 J5")) {
        robot->stage().activate("away-board", cell);
    }
    const auto call = [&] {
        robot->wait();
        const auto texts = robot->drawn<ui::Text>();
        return std::ranges::find_if(
                   texts,
                   [](const ui::Text& text) { return text.text.starts_with("Captain calls"); })
            ->text;
    };
    for (const char* const answer : {"miss", "hit", "miss"}) {
        robot->wait();
        robot->click(answer);
    }
    const std::string fourth = call();
    // The second half of a double tap does not answer it unseen.
    session.now = [] { return std::chrono::steady_clock::time_point{}; };
    robot->click("miss");
    CHECK(call() == fourth);
    session.now = new_session().now;
    robot.emplace(session);
    robot->click("continue");
    CHECK(call() == fourth);
    for (int answer = 0; answer < 2; ++answer) {
        robot->wait();
        robot->click("miss");
    }
    CHECK(game_in(session).seen_by(Side::away).hits().size() == 1);
    CHECK(session.user_data.saves().load().value().answered.empty());
}

TEST_CASE("the lesson on hiding is saved as soon as it is solved") {
    ui::Session session = new_session();
    Robot robot{session};
    const auto all = ui::lessons(session.strings());
    const auto* const lesson = std::ranges::find(all, "hiding", &ui::Lesson::id);
    robot.stage().report(ui::StartLesson{static_cast<std::size_t>(lesson - all.begin())});
    CHECK(session.user_data.players().current().progress.lessons.empty());
    solve(robot, lesson->exercises.front());
    robot.click("back");
    CHECK(session.user_data.players().current().progress.lessons.contains("hiding"));
}

TEST_CASE("a challenge stays in the page's address until its battle is saved") {
    ui::Session session = new_session();
    Robot robot{session};
    const std::string fragment = std::string{ui::kChallengeMark} + kChallengeCode;
    robot.stage().report(ui::outcome_of_link(fragment).value());
    for (const char* const id : {"accept", "random", "start"}) {
        CHECK(robot.stage().fragment() == fragment);
        robot.click(id);
    }
    CHECK(robot.stage().fragment().empty());
}

TEST_CASE("a challenge first says how to fire, and at the end who did better") {
    const int theirs = GENERATE(1, 2, 3);
    ui::Session session = new_session();
    const Rules rules = parse_rules("size=5x5 fleet=2");
    Robot robot{session};
    robot.stage().report(game::Scenario{
        rules,
        {{.fleet = parse_fleet("A1-A2", rules)}, {ai::Level::parrot, parse_fleet("C3-D3", rules)}},
        game::Purpose::challenge,
        theirs});
    robot.wait();
    robot.tap({});
    CHECK(robot.shows("Tap to aim"));
    for (const Cell cell : cells("C3 D3")) {
        robot.stage().activate("away-board", cell);
        robot.wait();
    }
    CHECK(robot.shows(theirs == 1   ? "Your friend did better. Shots: 2 to 1."
                      : theirs == 2 ? "A draw"
                                    : "You beat your friend! Shots: 2 to 3."));
}

TEST_CASE("a challenge with no score to beat does not end on its instruction") {
    ui::Session session = new_session();
    const Rules rules = parse_rules("size=5x5 fleet=2");
    Robot robot{session};
    robot.stage().report(game::Scenario{
        rules,
        {{.fleet = parse_fleet("A1-A2", rules)}, {ai::Level::parrot, parse_fleet("C3-D3", rules)}},
        game::Purpose::challenge});
    robot.wait();
    for (const char* const id : {"pause", "resign", "yes"}) {
        robot.click(id);
    }
    CHECK(robot.shows("You resigned"));
    CHECK_FALSE(robot.shows("sink the enemy"));
}

}  // namespace seabattle::testing
