// The tour's stops in the Academy and the other ways to play.
#include "career/daily.hpp"
#include "support/battles.hpp"
#include "support/learner.hpp"
#include "support/shell_player.hpp"
#include "tour/tour.hpp"

namespace seabattle::testing {

void Tour::academy() {
    go({"academy"});
    stop("academy");
    go({"lesson-1"});
    for (const ui::Lesson& lesson : ui::lessons(session_.strings())) {
        int step = 0;
        for (const career::Exercise& exercise : lesson.exercises) {
            const std::string name = fmt::format("lesson-{}-{}", lesson.id, ++step);
            stop(name);
            solve(robot_, exercise);
            stop(name + "-done");
            go({robot_.has("next") ? "next" : "start"});
        }
    }
    stop("academy-done");
    go({"drills"});
    stop("drill");
    pick_until_next(robot_);
    stop("drill-answered");
    go({"back", "back", "modes", "daily"});
    stop("daily");
    for (const Cell cell : career::daily_challenge(career::today()).fleet.cells()) {
        robot_.stage().activate("board", cell);
    }
    stop("daily-done");
    session_.today = [] { return career::today() + std::chrono::days{1}; };
    robot_.stage().catch_up();
    stop("daily-yesterday");
    page("calendar", "calendar");
    go({"review"});
    stop("daily-review");
    session_.today = career::today;
    go({"back", "back", "back"});
}

void Tour::other_modes() {
    go({"modes"});
    stop("modes");
    go({"back", "friends", "join"});
    robot_.type("52EJC-CEH20");
    stop("mistyped-challenge");
    robot_.type("-TXMD9-Q4BJY-DSB3Q-APZZ");
    stop("accept-challenge");
    go({"back", "two players"});
    stop("pair-guest");
    go({"second"});
    stop("pair");
    go({"start"});
    stop("hand-over");
    go({"ready"});
    stop("placement-secret");
    go({"random", "start", "ready", "random", "start"});
    fight(30);
    stop("two-players");
    go({"pause", "leave", "modes", "paper"});
    stop("paper");
    if (turn_to("grid")) {
        stop("paper-grid");
    }
    go({"ready"});
    while (robot_.wait(), !robot_.has("miss")) {
        fight(1);
    }
    stop("paper-call");
    go({"sunk"});
    stop("paper-refused");
    go({"pause", "leave", "modes", "workshop"});
    workshop();
}

void Tour::workshop() {
    const auto tool = [this](const char* id, const char* entry) {
        robot_.has(id) ? go({id}) : go({"more", entry});
    };
    const auto start = [this](std::initializer_list<std::string_view> buttons) {
        go(buttons);
        robot_.wait();
    };
    go({"rival"});
    stop("workshop-door");
    start({"random", "start"});
    go({"change", "change", "change", "next"});
    stop("workshop");
    tool("guess", "entry-2");
    tool("text", "entry-3");
    while (!robot_.has("hunt") && robot_.control("next").enabled) {
        go({"next"});
    }
    stop("workshop-guess");
    start({"back", "admiral", "start"});
    go({"next", "next", "next", "next"});
    stop("workshop-admiral");
    start({"back", "sailor", "start"});
    stop("workshop-sailor");
    // Six hundred games of any size would take most of the tour's time.
    const Rules tiny = parse_rules("size=5x5 fleet=4,3");
    robot_.stage().report(ui::HundredGames{tiny, parse_fleet("A1-D1 A3-C3", tiny)});
    stop("hundred");
}

void Tour::own_program() {
    robot_.stage().report(ui::MainMenu{});
    session_.next_game.rules = parse_rules("kids");
    go({"modes", "program"});
    stop("program-ask");
    robot_.type("python3 /home/oksana/battleship/player.py --depth 3");
    stop("program-command");
    go({"accept"});
    stop("program-menu");
    go({"play"});
    robot_.wait();
    go({"random", "start"});
    stop("program-battle");
    fight(kToTheEnd);
    stop("program-fault");
    go({"give-up"});
    stop("program-continue");
    go({"modes", "workshop", "rival"});
    stop("program-door");
    go({"random", "start"});
    robot_.wait();
    go({"give-up", "previous"});
    stop("program-workshop");
    const Rules rules = session_.next_game.rules;
    robot_.stage().report(ui::HundredGames{rules, parse_fleet(kShellFleet, rules), std::nullopt});
    robot_.wait();
    go({"give-up"});
    stop("program-hundred");
    session_.program.reset();
    robot_.stage().report(ui::MainMenu{});
}

}  // namespace seabattle::testing
