#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::testing {
namespace {

struct AtHome {
    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot.click(id);
            robot.wait();
        }
    }
    void type_new_player(const std::string& name) {
        go({"new-player"});
        robot.type(name);
    }

    Scratch folder;
    ui::Session session = new_session(Seed{1}, folder.path());
    Robot robot{session};
};

}  // namespace

TEST_CASE_METHOD(AtHome, "a name is taken whatever its case, until its player is removed") {
    go({"player", "players"});
    type_new_player("Dad");
    go({"add"});
    finish_a_game(session.user_data, 1);
    type_new_player("dad");
    CHECK((robot.shows("There is a player of this name") && !robot.control("add").enabled));
    go({"back", "remove-player", "yes"});
    CHECK_FALSE(robot.control("remove-player").enabled);
    type_new_player("Dad");
    go({"add"});
    CHECK((session.user_data.players().current().called() == "Dad" &&
           session.user_data.logbook().history().empty()));
}

TEST_CASE_METHOD(AtHome, "the figures of a game for two say whose they are") {
    session.choose_player(session.user_data.players().add({"Olena"}));
    session.next_game.rules = parse_rules("kids");
    session.trial_games = 4;
    go({"friends", "two players", "start", "ready", "random", "start", "ready", "random", "start"});
    fire_at_random(robot, session, kToTheEnd);
    CHECK((robot.shows("Shots thrown away: ") && robot.shows(" (Olena), ")));
}

TEST_CASE_METHOD(AtHome, "a rival who has been removed keeps their name in the logbook") {
    session.choose_player(session.user_data.players().add({"A"}));
    session.user_data.players().change([](career::Player& player) { player.profile.called = "B"; });
    session.next_game.rules = parse_rules("size=5x5 fleet=2");
    go({"friends", "two players"});
    type_new_player("A");
    go({"add", "start", "ready", "random", "start", "ready", "random", "start", "pause"});
    const std::string loser = game_in(session).to_move() == Side::home ? "B" : "A";
    CHECK(robot.control("resign").label == loser + " resigns");
    go({"resign"});
    CHECK(robot.shows(loser == "B" ? "A will win" : "B will win"));
    go({"yes", "back"});
    session.choose_player(session.user_data.logbook().history().at(0).rival.value());
    session.remove_player();
    session.choose_player("A");
    go({"player", "history"});
    CHECK_THAT(robot.control("game-1").name, mentions(", A, "));
}

TEST_CASE(
    "whoever release 2 removed leaves a word in the logbook, and may come back for their games") {
    const Scratch folder;
    std::filesystem::copy(SEABATTLE_SOURCE_DIR "/tests/release/2.0.0/home", folder.path(),
                          std::filesystem::copy_options::recursive);
    ui::Session session = new_session(Seed{1}, folder.path());
    session.choose_player("Ann");
    Robot robot{session};
    robot.click("player");
    robot.click("history");
    robot.wait();
    CHECK((robot.shows("Former player") && !robot.shows("#")));
    for (const char* const id : {"players", "new-player"}) {
        robot.click(id);
    }
    robot.type("Богдан");
    robot.click("add");
    CHECK(robot.shows("has left 1 game here"));
    const bool same = GENERATE(false, true);
    robot.click(same ? "yes" : "no");
    CHECK(
        (robot.scene() == "players" && session.user_data.players().current().called() == "Богдан"));
    CHECK(session.user_data.logbook().history().size() == (same ? 1 : 0));
}

TEST_CASE_METHOD(AtHome, "each player keeps the rules that they made up") {
    const std::string second = session.user_data.players().add({"Ann"});
    go({"rules", "custom", "width", "done", "back"});
    const Rules first_rules = session.next_game.own_rules;
    session.choose_player(second);
    go({"rules", "custom", "height", "done", "back"});
    CHECK(session.next_game.own_rules.size == BoardSize{10, 11});
    session.choose_player("");
    CHECK((session.next_game.own_rules == first_rules && first_rules.size == BoardSize{11, 10}));
}

TEST_CASE_METHOD(AtHome, "two players get the rules that were chosen, whoever is first") {
    const std::string ann = session.user_data.players().add({"Ann"});
    go({"rules", "kids", "back", "friends", "two players", "first"});
    CHECK((robot.control("first").value == "Ann" && robot.shows("Rules: Kids")));
    go({"back"});
    CHECK(session.user_data.players().key().empty());
    go({"two players", "first", "start", "ready", "random", "start", "ready", "random", "start"});
    CHECK(session.user_data.saves().load(ann).value().record.setup.rules == parse_rules("kids"));
}

TEST_CASE("long names that begin alike can be told apart") {
    const std::vector<std::string> names{"Олександра Коваль",    "Олександра Шевчук",
                                         "Олександра",           "Maximilianus Magnus1",
                                         "Maximilianus Magnus2", "Wolfgang Amadeus"};
    std::vector<std::string> brief;
    brief.reserve(names.size());
    for (const std::string& name : names) {
        brief.push_back(ui::brief_name(name, names));
    }
    CHECK(brief == std::vector<std::string>{"О. Коваль", "О. Шевчук", "Олександра", "M. Magnus1",
                                            "M. Magnus2", "Wolfgang"});
}

}  // namespace seabattle::testing
