#include "game/challenge.hpp"
#include "os/files.hpp"
#include "store/formats.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "ui/fair_play/signatures_card.hpp"
#include "ui/outcomes/link.hpp"

namespace seabattle::testing {
namespace {

ui::Session small_games(Seed seed = Seed{1}) {
    ui::Session session = new_session(seed);
    session.next_game.rules = parse_rules("kids");
    session.settings.pace = ui::Pace::instant;
    return session;
}

std::string copied(Robot& robot) {
    robot.click("copy");
    return robot.stage().take_requests().clipboard.value();
}

}  // namespace

TEST_CASE("the seal shown before placing is the hash of the text that is opened at the end") {
    ui::Session session = small_games();
    Robot robot{session};
    robot.click("play");
    robot.click("seal");
    const std::string digest = copied(robot);
    robot.click("details");
    CHECK(robot.shows(digest.substr(0, 32)));
    robot.click("back");
    robot.click("random");
    robot.click("start");
    fire_at_random(robot, session, kToTheEnd);
    robot.click("seal");
    robot.wait();
    CHECK(robot.shows("did not peek"));
    CHECK(hex_digest(copied(robot)) == digest);
}

TEST_CASE("a challenge code gives a friend the same enemy, and a typo is noticed") {
    ui::Session mine = small_games();
    Robot me{mine};
    for (const char* const button : {"sailor", "play", "random", "start"}) {
        me.click(button);
    }
    const game::Setup sent = game_in(mine).secret_setup();
    fire_at_random(me, mine, kToTheEnd);
    me.click("challenge");
    const std::string code = copied(me);

    ui::Session theirs = new_session(Seed{2});
    Robot them{theirs};
    them.click("friends");
    them.click("join");
    them.type(lower_case(code) + "7");
    CHECK(them.shows("typo"));
    them.press(ui::Key::erase);
    for (const char* const button : {"accept", "random", "start"}) {
        them.click(button);
    }
    const game::Game received = game_in(theirs);
    CHECK(received.rules() == sent.rules);
    CHECK(received.level(Side::away) == ai::Level::sailor);
    CHECK(received.secret_setup().sides.away.fleet == sent.sides.away.fleet);
}

TEST_CASE("a challenge link gives its code, whether it is followed or pasted") {
    ui::Session mine = small_games();
    mine.platform = {.can_quit = false,
                     .page_address = "https://a.example/" + std::string(200, 'x')};
    Robot me{mine};
    CHECK_FALSE(me.has("quit"));
    for (const char* const button :
         {"play", "random", "start", "pause", "resign", "yes", "challenge"}) {
        me.click(button);
    }
    const std::string code = copied(me);
    me.click("link");
    const std::string link = me.stage().take_requests().clipboard.value();
    CHECK(link == mine.platform.page_address.value() + "#challenge=" + code);

    ui::Session theirs = new_session(Seed{2});
    Robot them{theirs};
    if (GENERATE(true, false)) {
        them.stage().report(ui::outcome_of_link(link.substr(link.find('#'))).value());
    } else {
        them.click("friends");
        them.click("join");
        them.type("AB");
        them.type("Beat this: " + link + " if you can");
    }
    CHECK(them.control("field").value == code);
    CHECK(them.control("accept").enabled);
    CHECK_FALSE(ui::outcome_of_link("#top"));
}

TEST_CASE("Paste empties the field and what was read from it, and asks for the clipboard") {
    ui::Session session = small_games();
    const Rules& rules = session.next_game.rules;
    const std::string code = game::encode(
        game::Challenge{rules, ai::Level::cadet, parse_fleet("A1-C1 E1-F1 A3-B3 F6", rules)});
    Robot robot{session};
    robot.stage().report(ui::OpenLink{code});
    CHECK(robot.control("accept").enabled);
    robot.click("paste");
    CHECK(robot.stage().take_requests().paste);
    CHECK_FALSE(robot.control("accept").enabled);
    robot.type(code);
    CHECK(robot.control("accept").enabled);
}

TEST_CASE("the friend's shots are shown when a challenge ends, and again from the history") {
    ui::Session session = small_games();
    const Rules& rules = session.next_game.rules;
    Robot robot{session};
    robot.click("friends");
    robot.click("join");
    robot.type(game::encode(
        game::Challenge{rules, ai::Level::cadet, parse_fleet("A1-C1 E1-F1 A3-B3 F6", rules), 17}));
    for (const char* const button : {"accept", "random", "start", "pause", "resign", "yes"}) {
        robot.click(button);
    }
    CHECK(robot.shows("in 17 shots"));
    for (const char* const button : {"back", "player", "history", "game-1"}) {
        robot.click(button);
    }
    CHECK(robot.shows("in 17 shots"));
    robot.press(ui::Key::enter);
    CHECK(robot.scene() == "review");
}

TEST_CASE("a favourite fleet is placed with a click, and Admiral says that it remembers it") {
    ui::Session session = small_games();
    Robot robot{session};
    for (const char* const button : {"admiral", "play", "random", "favourite", "start"}) {
        robot.click(button);
    }
    const std::optional<Fleet> fleet = game_in(session).view().home.fleet;
    fire_at_random(robot, session, kToTheEnd);
    robot.click("again");
    CHECK(robot.shows("has studied 1 game"));
    CHECK_FALSE(robot.shows("remembers it"));
    robot.click("favourite-0");
    CHECK(robot.shows("remembers it"));
    robot.click("start");
    CHECK(game_in(session).view().home.fleet == fleet);
    CHECK(game_in(session).secret_setup().sides.away.computer().memory.games.size() == 1);
}

TEST_CASE("an honest live game of release 2 gets a tick, though it has no signed end") {
    const game::Record record = store::parse_record(
        os::read_file(SEABATTLE_SOURCE_DIR "/tests/store/samples/version-2/network-game.json",
                      1'000'000)
            .value());
    ui::Session session = new_session();
    Robot robot{session, ui::signatures_card(session, record)};
    robot.wait();
    CHECK(robot.shows("from an earlier version"));
    CHECK(std::ranges::count(robot.drawn<ui::Sprite>(), "tick", &ui::Sprite::name) == 1);
}

}  // namespace seabattle::testing
