#include "support/records.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/robot.hpp"
#include "support/scratch.hpp"
#include "ui/records/logbook_scene.hpp"
#include "ui/records/players_scene.hpp"
#include "ui/records/record_words.hpp"
#include "ui/widgets/text_field.hpp"

namespace seabattle::testing {
namespace {

/// Oldest first, an hour apart.
std::vector<play::Record> finish_games(store::Library& library, int count) {
    std::vector<play::Record> games;
    for (int index = 0; index < count; ++index) {
        play::Record game = resigned(new_game(1));
        *game.ended += std::chrono::hours{index};
        library.finish(games.emplace_back(game));
    }
    return games;
}

}  // namespace

TEST_CASE("The history pages through the games, newest first, and opens the one chosen") {
    ui::Session session = new_session();
    store::Library library;
    const std::vector<play::Record> games = finish_games(library, 24);
    play::Record opened;
    Robot robot{session,
                ui::logbook_scene(session, library,
                                  [&](const play::Record& game, ui::Effects&) { opened = game; })};
    robot.wait();
    robot.click("game-1");
    CHECK(opened == games.back());
    CHECK(!robot.control("previous-page").enabled);

    robot.stage().handle(ui::WheelTurned{{}, -1});
    CHECK(robot.shows("2 / 3"));
    robot.press(ui::Key::end);
    CHECK(!robot.has("game-3"));
    for (int stop = 0; stop < 4; ++stop) {
        robot.press(ui::Key::tab);
    }
    robot.press(ui::Key::enter);
    CHECK(opened == games.front());
}

TEST_CASE("A game whose file has gone drops out of the history when it is chosen") {
    ui::Session session = new_session();
    const Scratch folder;
    store::Library library{folder.path()};
    finish_games(library, 1);
    Robot robot{session, ui::logbook_scene(session, library, {})};
    std::filesystem::remove_all(folder / "games");
    robot.click("game-1");
    CHECK(robot.shows("Every game that you finish"));
    robot.click("statistics");
    CHECK(robot.shows("the count begins"));
}

TEST_CASE("The statistics show the detail of the rules that are chosen") {
    ui::Session session = new_session();
    store::Library library;
    finish_games(library, 2);
    play::Record won = store::read_record(sample("version-1/game.json"));
    won.player = "";
    library.finish(won);
    play::Record opened;
    Robot robot{session, ui::logbook_scene(
                             session, library,
                             [&](const play::Record& game, ui::Effects&) { opened = game; },
                             ui::LogbookTab::statistics)};
    CHECK((robot.shows("0 of 2") && robot.shows("The first victory is still ahead.")));
    robot.click("rules-2");
    CHECK((robot.shows("Custom 5×5: best games") && robot.shows("15 shots")));
    robot.click("best-1");
    CHECK(opened == won);
}

TEST_CASE("A player is added by typing a name, and chosen with a click") {
    ui::Session session = new_session();
    store::Library library;
    Robot robot{session, ui::players_scene(session, library)};
    robot.click("new-player");
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "new-player");
    robot.type("{Оля}");
    robot.press(ui::Key::enter);
    CHECK(library.player() == "{Оля}");
    CHECK(robot.shows("{Оля}"));
    robot.click("player:");
    CHECK(library.player().empty());
}

TEST_CASE("Admiral's learning has a switch, and it forgets only when that is confirmed") {
    ui::Session session = new_session();
    store::Library library;
    library.finish(played(new_game(1)));
    Robot robot{session, ui::players_scene(session, library)};
    robot.click("learning");
    CHECK(!library.learning());
    robot.click("forget");
    robot.press(ui::Key::enter);
    CHECK(robot.shows("It remembers 1 game of yours."));
    robot.click("forget");
    robot.click("yes");
    CHECK(library.games_remembered() == 0);
    CHECK(!robot.control("forget").enabled);
}

TEST_CASE("Notices say what happened and where, and many are summed up") {
    using store::Notice;
    const ui::Session session = new_session();
    std::vector<Notice> notices(
        5, {Notice::Kind::newer_version, Notice::Subject::game_in_progress, "/data/{}.json", ""});
    notices.push_back({Notice::Kind::cannot_write, Notice::Subject::folder, "/data", ""});
    CHECK_THAT(ui::description_of(session.strings(), notices),
               mentions("Nothing can be saved in /data") && mentions("The unfinished game") &&
                   mentions("newer version") && mentions("/data/{}.json") &&
                   mentions("4 more files"));
}

TEST_CASE("A text field edits by whole characters, and takes one clean line of what is pasted") {
    ui::TextField field{6};
    ui::Effects effects;
    const auto press = [&](ui::Key key) { return field.handle(ui::KeyPressed{key}, effects); };
    CHECK(!press(ui::Key::erase));
    CHECK(field.handle(ui::TextEntered{" Юля\r\n\x1b\xff🚢"}, effects));
    CHECK(field.text() == "Юля 🚢");
    for (const ui::Key key : {ui::Key::erase, ui::Key::home, ui::Key::right, ui::Key::erase}) {
        press(key);
    }
    field.handle(ui::TextEntered{"Наталя"}, effects);
    CHECK(field.text() == "Натля ");
    press(ui::Key::paste);
    const ui::Requests requests = effects.take_requests();
    CHECK(requests.paste);
    CHECK(requests.sounds == std::vector{ui::Sound::refuse});
}

TEST_CASE("A player can be removed, but their finished games are kept") {
    ui::Session session = new_session();
    store::Library library;
    library.choose_player("Ann");
    play::Record game = played(new_game(1));
    game.player = "Ann";
    library.finish(game);
    Robot robot{session, ui::players_scene(session, library)};
    robot.click("remove-player");
    robot.click("yes");
    CHECK(library.players() == std::vector<std::string>{""});
    CHECK_FALSE(robot.control("remove-player").enabled);
    library.choose_player("Ann");
    CHECK((library.history().size() == 1 && library.games_remembered() == 0));
}

}  // namespace seabattle::testing
