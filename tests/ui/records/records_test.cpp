#include "support/records.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/robot.hpp"
#include "support/scratch.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/records/logbook_scene.hpp"
#include "ui/records/players_scene.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::testing {
namespace {

/// Oldest first, an hour apart.
std::vector<game::Record> finish_games(store::UserData& user_data, int count) {
    std::vector<game::Record> games;
    for (int index = 0; index < count; ++index) {
        game::Record game = resigned(new_game(1));
        *game.ended += std::chrono::hours{index};
        user_data.logbook().file(games.emplace_back(game));
    }
    return games;
}

}  // namespace

TEST_CASE("The history pages through the games, newest first, and opens the one chosen") {
    ui::Session session = new_session();
    store::UserData& user_data = session.user_data;
    const std::vector<game::Record> games = finish_games(user_data, 24);
    Robot robot{session, ui::logbook_scene(session, session.user_data, true)};
    robot.click("history");
    robot.wait();
    CHECK(robot.outcome_of<ui::Finished>("game-1").record == games.back());
    CHECK(!robot.control("previous-page").enabled);

    robot.stage().handle(ui::WheelTurned{{}, -1});
    CHECK(robot.shows("2 / 3"));
    robot.press(ui::Key::end);
    CHECK((robot.has("game-6") && !robot.has("game-7")));
    for (int stop = 0; stop < 9; ++stop) {
        robot.press(ui::Key::tab);
    }
    CHECK(robot.outcome_of<ui::Finished>(robot.stage().panel().focus()->id).record ==
          games.front());
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "game over");
}

TEST_CASE("The history shows as many games as fit, and keeps its place when the window changes") {
    ui::Session session = new_session();
    const std::vector<game::Record> games = finish_games(session.user_data, 24);
    Robot robot{session, ui::logbook_scene(session, session.user_data, true)};
    robot.click("history");
    robot.stage().resize(ui::Page::for_window(360, 640));
    CHECK((robot.has("game-7") && !robot.has("game-8")));
    robot.click("next-page");
    robot.click("next-page");
    const game::Record top = robot.outcome_of<ui::Finished>("game-1").record;
    CHECK(top == games.at(9));
    robot.stage().resize({});
    CHECK(robot.outcome_of<ui::Finished>("game-6").record == top);
    CHECK_THAT(robot.control("game-6").name, mentions("Kids") && mentions("resigned"));
}

TEST_CASE("A game whose file has gone drops out of the history when it is chosen") {
    const Scratch folder;
    ui::Session session = new_session(Seed{1}, folder.path());
    store::UserData& user_data = session.user_data;
    finish_games(user_data, 1);
    Robot robot{session, ui::logbook_scene(session, session.user_data, true)};
    robot.click("history");
    std::filesystem::remove_all(folder / "games");
    robot.click("game-1");
    CHECK(robot.shows("Every game that you finish"));
    robot.click("statistics");
    CHECK(robot.shows("the count begins"));
}

TEST_CASE("The statistics show the detail of the rules that are chosen") {
    ui::Session session = new_session();
    store::UserData& user_data = session.user_data;
    finish_games(user_data, 2);
    game::Record won = store::read_record(sample("version-1/game.json"));
    won.player = "";
    user_data.logbook().file(won);
    Robot robot{session, ui::logbook_scene(session, session.user_data, true)};
    robot.click("history");
    robot.click("statistics");
    CHECK((robot.shows("0 of 2") && robot.shows("The first victory is still ahead.")));
    robot.click("rules-2");
    CHECK((robot.shows("Custom 5×5: best games") && robot.shows("15 shots")));
    CHECK(robot.outcome_of<ui::Finished>("best-1").record.id == won.id);
}

TEST_CASE("A player is added by typing a name, and chosen with a click") {
    ui::Session session = new_session();
    const store::UserData& user_data = session.user_data;
    Robot robot{session};
    robot.click("player");
    robot.click("players");
    robot.click("new-player");
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "new-player");
    robot.type("{Оля}");
    robot.press(ui::Key::enter);
    CHECK(user_data.players().key() == "{Оля}");
    CHECK(robot.shows("{Оля}"));
    robot.click("player:");
    CHECK(user_data.players().key().empty());
}

TEST_CASE("Admiral's learning has a switch, and it forgets only when that is confirmed") {
    ui::Session session = new_session();
    store::UserData& user_data = session.user_data;
    user_data.logbook().file(played(new_game(1)));
    Robot robot{session};
    robot.click("player");
    robot.click("players");
    robot.click("learning");
    CHECK(!user_data.players().current().learning);
    robot.click("forget");
    robot.press(ui::Key::enter);
    CHECK(robot.shows("It remembers 1 game of yours."));
    robot.click("forget");
    robot.click("yes");
    CHECK(user_data.players().current().memory.games.empty());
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

TEST_CASE("However many notices there are, each kind of loss is named, the unfinished game first") {
    using store::Notice;
    const ui::Session session = new_session();
    const std::vector<Notice> notices{
        {Notice::Kind::damaged, Notice::Subject::settings, "/a", ""},
        {Notice::Kind::damaged, Notice::Subject::player, "/b", ""},
        {Notice::Kind::unreadable_folder, Notice::Subject::logbook, "/c", ""},
        {Notice::Kind::damaged, Notice::Subject::game_in_progress, "/d", ""}};
    const std::string text = ui::description_of(session.strings(), notices);
    CHECK(text.starts_with("The unfinished game could not be read, and is lost."));
    CHECK_THAT(text, mentions("The logbook") && mentions("would not open the folder") &&
                         mentions("2 more files") && mentions("habits") &&
                         mentions("The settings"));
    CHECK_THAT(ui::description_of(session.translations.in("uk"), notices), mentions("втрачено"));
}

TEST_CASE("A new name that could not be seen is refused with the reason") {
    const auto refusal_of = [](const std::string& name, const char* reason) {
        INFO(name);
        ui::Session session = new_session();
        Robot robot{session};
        robot.click("player");
        robot.click("players");
        robot.click("new-player");
        robot.type(name);
        robot.press(ui::Key::enter);
        CHECK(robot.shows(reason));
        return session.user_data.players().key().empty();
    };
    for (const char* const name : {"Νίκος", "李明", "Ann 🚢", "שרה", "\u3164"}) {
        CHECK(refusal_of(name, "font lacks"));
    }
    for (const char* const name :
         {"\u200b", "A\u200bnn", "\u00a0", "\u00ad", "\u0301", " \u0301"}) {
        CHECK(refusal_of(name, "invisible"));
    }
    for (const char* const name : {"Мар’яна Ґудзь", "Łukasz", "Nguyễn", "Zoe\u0308", "№ 1"}) {
        CHECK_FALSE(refusal_of(name, name));
    }
}

TEST_CASE("A stored name that the font lacks still opens, and its row is not blank") {
    ui::Session session = new_session();
    session.user_data.players().add({"\u200b李 Li"});
    Robot robot{session};
    robot.click("player");
    robot.click("players");
    CHECK(robot.shows("?? Li"));
    robot.click("player:\u200b李 Li");
    CHECK(session.user_data.players().key() == "\u200b李 Li");
}

TEST_CASE("A text field edits by whole characters, and takes one clean line of what is pasted") {
    // NOLINTBEGIN(misc-const-correctness): the control changes both.
    ui::TextField field{6};
    ui::Effects effects;
    // NOLINTEND(misc-const-correctness)
    const ui::Control control = ui::lay::lay_out(field.node("name", ""), {}, {}).controls.at(0);
    const auto give = [&](ui::Command command) { CHECK(control.obey(command, effects)); };
    give(ui::Command::erase);
    control.type(" Юля\r\n\x1b\xff🚢", false, effects);
    CHECK(field.text() == "Юля 🚢");
    using ui::Command;
    for (const Command command : {Command::erase, Command::first, Command::right, Command::erase}) {
        give(command);
    }
    control.type("Наталя", false, effects);
    CHECK(field.text() == "Натля ");
    give(Command::erase_forward);
    CHECK(field.text() == "Натя ");
    control.type("ㅎ", true, effects);
    give(Command::erase);
    CHECK(field.text() == "Натя ");
    control.type("", true, effects);
    give(Command::paste);
    const ui::Requests requests = effects.take_requests();
    CHECK(requests.paste);
    CHECK(requests.sounds == std::vector{ui::Sound::refuse});
}

}  // namespace seabattle::testing
