#include "career/daily.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"

namespace seabattle::testing {
namespace {

struct Traveller {
    Traveller() {
        session.today = [this] { return today; };
    }

    void turn_to(std::string_view date) {
        today = career::parse_day(date);
        robot.stage().catch_up();
    }
    void open_daily() {
        robot.stage().report(ui::MainMenu{});
        robot.stage().report(ui::Open::daily);
    }
    /// At the decks of that day's fleet, from one up to another.
    void hit(std::string_view date, int from, int to) {
        const CellSet decks = career::daily_challenge(career::parse_day(date)).fleet.cells();
        for (int deck = from; deck < to; ++deck) {
            robot.stage().activate("board", decks.nth(deck));
        }
        robot.wait();
    }
    void sink(std::string_view date) {
        turn_to(date);
        open_daily();
        hit(date, 0, 20);
    }

    career::Day today = career::parse_day("2026-12-28");
    ui::Session session = new_session();
    Robot robot{session};
};

}  // namespace

TEST_CASE_METHOD(Traveller,
                 "a daily fleet begun before midnight is finished after it, for its day") {
    sink("2026-12-28");
    turn_to("2026-12-29");
    open_daily();
    hit("2026-12-29", 0, 12);
    turn_to("2026-12-30");
    open_daily();
    CHECK((robot.shows("2026-12-29") && robot.shows("Your shots: 12.")));
    hit("2026-12-29", 12, 20);
    CHECK((robot.shows("Days in a row: 2") && robot.shows("Today’s fleet is waiting.")));
    CHECK(robot.has("copy"));
    robot.click("other-day");
    hit("2026-12-30", 0, 20);
    CHECK((robot.shows("2026-12-30") && robot.shows("Days in a row: 3")));
}

TEST_CASE_METHOD(Traveller,
                 "the calendar leads to a past day's review, but not to a day that was let pass") {
    sink("2026-12-28");
    turn_to("2026-12-30");
    open_daily();
    robot.click("calendar");
    CHECK((robot.control("day 2026-12-28").value == "20 shots" && robot.has("day 2026-12-30")));
    CHECK((!robot.has("day 2026-12-29") && !robot.has("day 2026-12-31")));
    CHECK((robot.shows("1 Dec") && robot.shows("1 Jan")));
    robot.click("day 2026-12-28");
    robot.wait();
    CHECK((robot.shows("Your shots: 20. Admiral averages 5") && robot.shows("Shots thrown away")));
    robot.click("review");
    robot.wait();
    CHECK((robot.scene() == "review" && robot.shows(" of 20") && !robot.has("away")));
}

TEST_CASE_METHOD(Traveller, "on a journey each day keeps its own shots") {
    turn_to("2026-12-30");
    open_daily();
    hit("2026-12-30", 0, 5);
    sink("2026-12-29");
    turn_to("2026-12-30");
    open_daily();
    CHECK(robot.shows("Your shots: 5."));
    hit("2026-12-30", 5, 20);
    turn_to("2026-12-29");
    open_daily();
    CHECK((robot.shows("Your shots: 20.") && robot.shows("Days in a row: 2")));
    robot.wait();
    robot.click("copy");
    CHECK_THAT(robot.stage().take_requests().clipboard.value(), mentions("🟥🟥🟥"));
}

TEST_CASE_METHOD(Traveller, "a page that is left open overnight offers the new day's fleet") {
    sink("2026-12-28");
    CHECK((robot.shows("A new fleet sails tomorrow.") && !robot.has("other-day")));
    turn_to("2026-12-29");
    CHECK((robot.shows("Today’s fleet is waiting.") && robot.has("other-day")));
    robot.click("other-day");
    turn_to("2026-12-30");
    CHECK(robot.shows("2026-12-30"));
}

TEST_CASE("a game that ended with the clock years ahead does no lasting harm") {
    ui::Session session = new_session();
    game::Record early = resigned(played(new_game(1), 2));
    early.ended = time_now() + std::chrono::years{5};
    session.user_data.logbook().file(early);
    const auto open_drills = [&] {
        Robot robot{session};
        robot.stage().report(ui::Practise{});
        robot.wait();
    };
    open_drills();

    Robot robot{session, battle(session, "size=5x5 fleet=1", "E5", "A1", ai::Level::parrot)};
    robot.stage().activate("away-board", at("A1"));
    robot.wait();
    CHECK(robot.shows("New medal"));
    const career::Summary latest = session.user_data.logbook().history().front();
    CHECK((latest.won && latest.ended <= time_now()));
    open_drills();
    CHECK(session.user_data.players().current().progress.drilled.front() == latest.identity);
}

}  // namespace seabattle::testing
