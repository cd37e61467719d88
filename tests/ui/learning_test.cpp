#include "career/daily.hpp"
#include "review/drills.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/learner.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"
#include "support/review_games.hpp"
#include "support/scratch.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::testing {
namespace {

/// Home leaves a wounded ship.
game::Record game_with_a_mistake() {
    game::Game game = tiny_game();
    fire_all(game, "A1 B1 F6");
    game.apply({Side::away, Ended{Ending::resigned}});
    return record_of(game);
}

std::size_t drills_on_opening(ui::Session& session) {
    Robot robot{session};
    robot.stage().report(ui::Practise{});
    robot.wait();
    return session.user_data.players().current().progress.drills.size();
}

}  // namespace

TEST_CASE("a newcomer is pointed to the first lesson, and the lessons lead one to the next") {
    const Scratch folder;
    {
        ui::Session session = new_session(Seed{1}, folder.path());
        Robot robot{session};
        CHECK(robot.control("academy").label == "Learn");
        robot.click("academy");
        for (const ui::Lesson& lesson : ui::lessons(session.strings())) {
            for (const career::Exercise& exercise : lesson.exercises) {
                INFO(lesson.id);
                REQUIRE(robot.shows(exercise.text));
                solve(robot, exercise);
                CHECK(robot.shows(lesson.moral) == (&exercise == &lesson.exercises.back()));
                CHECK(robot.shows("New medal: Graduate") == (lesson.id == "surprise"));
                robot.click(robot.has("next") ? "next" : "start");
            }
        }
    }
    ui::Session later = new_session(Seed{1}, folder.path());
    CHECK(Robot{later}.control("academy").label == "Academy");
    CHECK(career::career_of({}, later.user_data.players().current().progress).honours.medals ==
          std::set{career::Medal::graduate});
}

TEST_CASE("the lesson on the automaton takes only the shots that the automaton might") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.stage().report(ui::StartLesson{2});
    const auto fire = [&](std::string_view cell) { robot.stage().activate("board", at(cell)); };
    CHECK(robot.shows("Your state: hunt"));
    fire("C2");
    CHECK(robot.shows("Your state: direction"));
    fire("F6");
    CHECK(robot.shows("Direction: fire at one of the cells beside the hit."));
    fire("D2");
    CHECK(robot.shows("Your state: destroy"));
}

TEST_CASE("a mistake in a game comes back as a drill, which explains the answer") {
    ui::Session session = new_session();
    session.user_data.logbook().file(game_with_a_mistake());
    Robot robot{session};
    robot.stage().report(ui::Practise{});
    robot.wait();
    REQUIRE(robot.shows("You went wrong here once."));
    SECTION("solved") {
        robot.stage().activate("board", at("C1"));
        CHECK(robot.shows("Right in a row: 1"));
    }
    SECTION("missed again") {
        robot.stage().activate("board", at("F5"));
        CHECK(robot.shows("Better: C1 (100%)"));
        robot.click("next");
        robot.wait();
        CHECK_FALSE(robot.shows("You went wrong here once."));
    }
}

TEST_CASE("a game gives its drills only once") {
    ui::Session session = new_session();
    session.user_data.logbook().file(game_with_a_mistake());
    REQUIRE(drills_on_opening(session) == 1);
    session.user_data.players().change(
        [](career::Player& player) { player.progress.drills.clear(); });
    CHECK(drills_on_opening(session) == 0);
}

TEST_CASE("of two players at one screen, each gets drills from their own mistakes") {
    ui::Session session = new_session();
    game::Game game = tiny_game();
    fire_all(game, "F6 A1 B1 F6");
    game.apply({Side::away, Ended{Ending::resigned}});
    game::Record record = record_of(game);
    record.rival = "Оля";
    session.user_data.logbook().file(record);
    const auto wounded_drills = [&] {
        drills_on_opening(session);
        return std::ranges::count_if(
            session.user_data.players().current().progress.drills,
            [](const career::Drill& drill) { return !drill.position.hits().empty(); });
    };
    CHECK(wounded_drills() == 0);
    session.choose_player(session.user_data.players().add({"Оля"}, true));
    CHECK(wounded_drills() == 1);
}

TEST_CASE("a cell that cannot be fired at costs no shot of the daily fleet") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.click("modes");
    robot.click("daily");
    robot.stage().activate("board", at("A1"));
    robot.stage().activate("board", at("A1"));
    CHECK(robot.shows("You have already fired there."));
    CHECK(session.user_data.players().current().progress.daily_shots(career::today()).size() == 1);
}

TEST_CASE("the daily fleet goes on where it was left, and its result gives no cell away") {
    ui::Session session = new_session();
    const Fleet fleet = career::daily_challenge(career::today()).fleet;
    Robot robot{session};
    robot.click("modes");
    robot.click("daily");
    robot.stage().activate("board", (Rules{}.board() - fleet.cells()).first());
    robot.click("back");
    robot.click("daily");
    CHECK(robot.shows("Your shots: 1."));
    for (const Cell cell : fleet.cells()) {
        robot.stage().activate("board", cell);
    }
    robot.wait();
    CHECK(robot.shows("Your shots: 21."));
    robot.click("copy");
    const std::string text = robot.stage().take_requests().clipboard.value();
    CHECK_THAT(text, mentions("My shots: 21."));
    CHECK_THAT(text, mentions("Days in a row: 1\n🟦🟥🟥🟥🟥🟥🟥🟥🟥🟥\n🟥🟥🟥🟥🟥🟥🟥🟥🟥🟥\n🟥"));
}

TEST_CASE("two named players keep a score, and each has the game in their logbook") {
    ui::Session session = new_session();
    session.next_game.rules = parse_rules("size=5x5 fleet=2");
    session.choose_player(session.user_data.players().add({"Оля", 2}));
    session.choose_player(session.user_data.players().add({"Taras", 3}));
    Robot robot{session};
    for (const char* const id : {"friends", "two players"}) {
        robot.click(id);
    }
    while (robot.control("second").value != "Оля") {
        robot.click("second");
    }
    CHECK(robot.shows("Score 0 : 0"));
    for (const char* const id : {"start", "ready", "random", "start", "ready", "random", "start"}) {
        robot.click(id);
    }
    fire_at_random(robot, session, kToTheEnd);
    const career::Summary his = session.user_data.logbook().history().at(0);
    CHECK(robot.shows("New medal: Good company"));
    CHECK(robot.shows(his.won ? "Score 1 : 0" : "Score 0 : 1"));
    session.choose_player("Оля");
    CHECK(session.user_data.logbook().history().at(0).won == !his.won);
    robot.stage().handle(ui::PointerMoved{});
    CHECK(robot.outcome_of<game::Scenario>("again").rival == "Taras");
    robot.stage().report(ui::Open::pair);
    CHECK(robot.shows(his.won ? "Score 0 : 1" : "Score 1 : 0"));
}

TEST_CASE("two people with the same picture are drawn differently") {
    const ui::Participants players{record_of(tiny_game())};
    CHECK(players.portrait(Side::home) != players.portrait(Side::away));
}

TEST_CASE("a renamed player keeps their games, and each player their own level and rules") {
    ui::Session session = new_session();
    session.choose_player(session.user_data.players().add({"Оля"}));
    game::Record record = played(new_game(1));
    record.player = session.user_data.players().key();
    session.user_data.logbook().file(record);
    Robot robot{session};
    for (const char* const id : {"cadet", "player", "players", "edit-player", "picture-4"}) {
        robot.click(id);
    }
    robot.type(" К");
    robot.click("add");
    CHECK(session.user_data.players().current().called() == "Оля К");
    CHECK(session.user_data.players().current().profile.picture == 4);
    CHECK(session.user_data.logbook().history().size() == 1);
    robot.click("remove-player");
    CHECK(robot.shows("Оля К loses"));

    session.choose_player(session.user_data.players().add({"Taras"}));
    session.next_game.level = ai::Level::admiral;
    session.choose_player("Оля");
    CHECK(session.next_game.level == ai::Level::cadet);
}

TEST_CASE("an opponent's face and remarks follow from the answers alone, and can be silenced") {
    const auto heard = [](std::string_view own, std::string_view enemy, bool remarks) {
        ui::Session session = new_session();
        session.settings.remarks = remarks;
        Robot robot{session, battle(session, "size=6x6 fleet=3,2", own, enemy)};
        std::string words = robot.heard();
        for (const std::string_view cell : split("A1 B1 C1")) {
            robot.wait();
            robot.click(enemy_cell(session, at(cell)));
            robot.wait();
            words += robot.heard();
            for (const ui::Sprite& sprite : robot.drawn<ui::Sprite>()) {
                words += sprite.name.starts_with("rank-") ? sprite.name : "";
            }
        }
        return words;
    };
    const std::string talk = heard("A1-C1 A3-B3", "A1-C1 E3-E4", true);
    CHECK(talk == heard("D6-F6 F1-F2", "A1-C1 A5-B5", true));
    CHECK_THAT(talk, mentions("rank-captain-worried"));
    CHECK(heard("A1-C1 A3-B3", "A1-C1 E3-E4", false).size() < talk.size());
}

TEST_CASE("no opponent says the same thing twice running, in either language") {
    ui::Session session = new_session();
    session.settings.language = GENERATE("en", "uk");
    for (const ai::Level level : ai::kLevelWords.values()) {
        for (int kind = 0; kind <= static_cast<int>(ui::Occasion::defeat); ++kind) {
            const auto next = [&] {
                return words_of(session.strings(),
                                session.remarks.next(level, static_cast<ui::Occasion>(kind)));
            };
            const std::string first = next();
            CHECK(first != next());
        }
    }
}

}  // namespace seabattle::testing
