#include "career/career.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

/// The person hits with every shot.
game::Record won_against(ai::Level level, std::uint64_t seed) {
    game::Record record = new_game(seed, "kids", level);
    record.setup.first = Side::home;
    game::Game game{record.setup};
    for (const Cell deck : record.setup.sides.away.fleet.value().cells()) {
        game::fire(game, std::vector{deck});
    }
    record.log = game.log();
    return record;
}

career::Career career_in(store::UserData& data) {
    return career::career_of(data.logbook().history(), data.players().current().progress);
}

struct Climber {
    void finish(const game::Record& record) {
        session.user_data.logbook().file(record);
        robot.stage().report(ui::Finished{ui::Finished::Show::result, record});
    }
    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot.click(id);
            robot.wait();
        }
    }

    ui::Session session = new_session();
    Robot robot{session};
};

}  // namespace

TEST_CASE_METHOD(Climber,
                 "a result shows the rating move, names each award and offers the next level") {
    finish(won_against(ai::Level::captain, 1));
    CHECK((robot.shows("Rating: 1043") && robot.shows("(+143)")));
    CHECK(
        robot.shows("New rank: Deckhand. New medals: First victory, Captain’s match, Barrage, "
                    "Hardly a scratch."));
    CHECK(robot.control("next-level").label == "Commodore?");

    std::set<std::string> presented;
    while (robot.stage().moving()) {
        robot.advance(ui::Seconds{0.1F});
        for (const ui::Sprite& sprite : robot.drawn<ui::Sprite>()) {
            presented.insert(sprite.drawn < 1 ? sprite.name : "");
        }
    }
    CHECK(presented == std::set<std::string>{"", "insignia-1", "medal-first-win", "medal-captain",
                                             "medal-broadside", "medal-unscathed"});

    go({"career"});
    CHECK((robot.scene() == "career" && !robot.has("players")));
    go({"back", "back"});
    CHECK_THAT(robot.control("player").label, mentions("Deckhand"));
    CHECK((robot.control("captain").value == "beaten" && robot.control("sailor").value.empty()));
}

TEST_CASE_METHOD(Climber, "the menu finds the rank of a player whose honours were never kept") {
    session.user_data.logbook().file(won_against(ai::Level::admiral, 1));
    robot.stage().report(ui::MainMenu{});
    robot.advance(ui::kTick);
    CHECK_THAT(robot.control("player").label, mentions("Boatswain"));
}

TEST_CASE_METHOD(Climber,
                 "a rated game that is dropped counts as resigned once the player has fired") {
    const int shots = GENERATE(0, 1);
    go({"play", "random", "start"});
    fire_at_random(robot, session, shots);
    go({"pause", "leave", "play"});
    CHECK(robot.shows("will count as resigned") == (shots > 0));
    go({"yes", "random"});
    CHECK(session.user_data.logbook().history().empty());
    go({"start"});
    CHECK(career_in(session.user_data).games == shots);
    CHECK((career_in(session.user_data).rating < career::Career::kFirstRating) == (shots > 0));
    CHECK(game_in(session).seen_by(Side::home).shots().empty());
}

TEST_CASE("an import that puts losses before a player's wins takes no rank or medal from them") {
    store::UserData winner;
    store::UserData loser;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        game::Record win = won_against(ai::Level::captain, seed);
        win.ended = Time{} + std::chrono::hours{2 * seed + 1};
        winner.logbook().file(win);
        game::Record loss = resigned(new_game(10 + seed, "kids", ai::Level::parrot));
        loss.ended = Time{} + std::chrono::hours{2 * seed};
        loser.logbook().file(loss);
    }
    const career::Honours earned = career_in(winner).honours;
    REQUIRE(earned.medals.contains(career::Medal::streak));

    const bool to_winner = GENERATE(false, true);
    store::UserData& here = to_winner ? winner : loser;
    const Scratch scratch;
    write_file(scratch / "export", exported(to_winner ? loser : winner));
    store::ImportPlan plan = here.check_import(scratch / "export").finish();
    plan.keys[""] = "";
    here.finish_import(plan).finish();
    REQUIRE(here.logbook().history().size() == 10);
    CHECK(career::career_of(here.logbook().history(), {}).honours.rank < earned.rank);
    CHECK(career_in(here).honours == earned);
}

TEST_CASE_METHOD(Climber, "the front page has at most eight controls besides the opponents") {
    keep(session.user_data, {new_game(1)});
    robot.stage().report(ui::MainMenu{});
    REQUIRE(robot.has("continue"));
    CHECK(robot.stage().controls().size() == 8 + ai::kLevelWords.words.size());
}

TEST_CASE_METHOD(Climber, "a fleet is by hand unless Random placed most of it") {
    go({"rules", "kids", "back", "play"});
    const bool drawn = GENERATE(false, true);
    robot.drag(robot.cell("board", at("A1")), robot.cell("board", at("C1")));
    if (drawn) {
        robot.drag(robot.cell("board", at("A3")), robot.cell("board", at("B3")));
    }
    go({"random", "start"});
    CHECK(session.user_data.saves().load().value().record.placed_by_hand.home == drawn);
}

TEST_CASE_METHOD(Climber, "a habit leads to its lesson, and to a drill from the same game") {
    session.trial_games = 1;
    go({"rules", "quick", "back", "parrot", "play", "random", "start"});
    fire_at_random(robot, session, kToTheEnd);
    go({"why", "lesson"});
    CHECK(robot.scene() == "lesson");
    go({"back"});
    const auto practise = robot.outcome_of<ui::Practise>("drill");
    CHECK(practise.positions.at(0).rules() == parse_rules("quick"));
    go({"drill"});
    CHECK(robot.shows("You went wrong here once"));
}

TEST_CASE_METHOD(Climber, "the chart has the figure that the result had, and works it out once") {
    session.trial_games = 1;
    finish(played(new_game(1, "quick")));
    robot.wait();
    const bool none_yet = !session.user_data.logbook().history().at(0).waste;
    go({"career", "statistics"});
    robot.advance(ui::kTick);
    go({"back"});
    const double waste = session.user_data.logbook().history().at(0).waste.value();
    CHECK((none_yet && robot.shows(fmt::format("Shots thrown away: {}", std::lround(waste)))));
}

TEST_CASE("when both sides are down to blind guesses the battle shows their odds, and hurries") {
    const auto ticks_of_a_miss = [](std::string_view fleet, std::string_view ships, bool blind) {
        ui::Session session = new_session();
        Robot robot{session,
                    battle(session, fmt::format("size=6x6 fleet={}", fleet), ships, ships)};
        CHECK(robot.shows("You: 1 in 18; Captain: 1 in 18") == blind);
        robot.click(robot.cell("away-board", at("C3")));
        int ticks = 0;
        for (; robot.stage().moving() && ticks < 1'000; ++ticks) {
            robot.advance(ui::kTick);
        }
        return ticks;
    };
    CHECK(3 * ticks_of_a_miss("1,1", "A1 F6", true) <
          2 * ticks_of_a_miss("2,1", "A1-B1 F6", false));
}

}  // namespace seabattle::testing
