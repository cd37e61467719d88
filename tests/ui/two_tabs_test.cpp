#include "career/daily.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/friend_game.hpp"
#include "support/household.hpp"

namespace seabattle::testing {
namespace {

struct Tab {
    Tab(const Scratch& folder, std::uint64_t seed)
        : session(new_session(Seed{seed}, folder.path())) {}

    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot.click(id);
            robot.wait();
        }
    }
    void catch_up() {
        robot.stage().catch_up();
        robot.wait();
    }
    /// As a screen reader does, which gives the tab no chance to catch up first.
    void fire_blindly() {
        const Cell cell = game_in(session).seen_by(Side::home).unmarked().first();
        robot.stage().activate("away-board", cell);
        robot.wait();
    }
    [[nodiscard]] std::size_t shots() {
        return game_in(session).seen_by(Side::home).shots().size();
    }

    ui::Session session;
    Robot robot{session};
};

struct TwoTabs {
    void begin_in_both() {
        a.go({"play", "random", "start"});
        fire_at_random(a.robot, a.session, 1);
        b.catch_up();
        b.go({"continue"});
    }

    Scratch folder;
    Tab a{folder, 1};
    Tab b{folder, 2};
};

}  // namespace

TEST_CASE_METHOD(TwoTabs, "a tab that has fallen behind catches up, and takes no shot back") {
    begin_in_both();
    fire_at_random(b.robot, b.session, 4);
    GENERATE(false, true) ? a.fire_blindly() : fire_at_random(a.robot, a.session, 1);
    CHECK(a.shots() == 5);
    CHECK(a.robot.shows("5 shots"));
    a.fire_blindly();
    CHECK(b.shots() == 6);
}

TEST_CASE_METHOD(TwoTabs, "a shot in an old tab does not replace the other's new game") {
    begin_in_both();
    b.go({"pause", "leave", "friends", "join"});
    b.robot.type("1HSN5-D7174-GZWCN-BK8DV-6M6H9-EFGF");
    b.go({"accept", "yes", "random", "start"});
    a.fire_blindly();
    CHECK(a.robot.shows("A new game has taken the place"));
    a.go({"back"});
    CHECK(a.robot.scene() == "menu");
    CHECK(a.session.user_data.saves().load().value().record.purpose == game::Purpose::challenge);
}

TEST_CASE_METHOD(TwoTabs, "a game that has ended in one tab cannot be resigned in the other") {
    begin_in_both();
    a.go({"pause", "resign"});
    fire_at_random(b.robot, b.session, kToTheEnd);
    a.robot.stage().activate("yes");
    CHECK(a.robot.shows("This game has ended in another window"));
    REQUIRE(a.session.user_data.logbook().history().size() == 1);
    CHECK_FALSE(a.session.user_data.logbook().history().front().resigned);
}

TEST_CASE_METHOD(TwoTabs, "a tab is told, once, that its game has ended or its player has gone") {
    const bool removed = GENERATE(false, true);
    const std::string key = a.session.user_data.players().add({"Ann"});
    a.session.choose_player(key);
    b.session.choose_player(key);
    begin_in_both();
    removed ? b.go({"pause", "leave", "player", "players", "remove-player", "yes"})
            : b.go({"pause", "resign", "yes"});
    a.catch_up();
    CHECK(a.robot.shows(removed ? "has been removed" : "has ended"));
    a.go({"back"});
    CHECK(a.robot.scene() == "menu");
}

TEST_CASE_METHOD(TwoTabs, "a game begun in another tab during placing is asked about") {
    a.go({"play", "random"});
    b.go({"cadet", "play", "random", "start"});
    a.go({"start"});
    CHECK(a.robot.shows("Your unfinished game (Cadet"));
    a.go({"no", "start", "yes"});
    CHECK(a.robot.scene() == "battle");
    CHECK(game_in(a.session).level(Side::away) == ai::Level::sailor);
}

TEST_CASE_METHOD(TwoTabs, "an open logbook shows a game that ends in another tab") {
    a.go({"player", "history"});
    REQUIRE(!a.robot.shows("you resigned"));
    b.go({"play", "random", "start", "pause", "resign", "yes"});
    a.robot.stage().catch_up();
    CHECK(a.robot.shows("you resigned"));
}

TEST_CASE_METHOD(TwoTabs, "each player keeps their own level and rules across tabs") {
    b.go({"player", "players", "new-player"});
    b.robot.type("Ann");
    b.go({"add", "back", "back", "parrot"});
    a.go({"admiral", "rules", "kids", "back", "player", "players", "player:Ann"});
    CHECK(a.session.next_game == career::NextGame{ai::Level::parrot});
    a.go({"player:"});
    CHECK(a.session.next_game == career::NextGame{ai::Level::admiral, parse_rules("kids")});
}

TEST_CASE_METHOD(TwoTabs, "two tabs share one try at the daily fleet") {
    a.go({"modes", "daily"});
    b.go({"modes", "daily"});
    const CellSet water = Rules{}.board() - career::daily_challenge(career::today()).fleet.cells();
    for (int shot = 0; shot < 12; ++shot) {
        b.robot.stage().activate("board", water.nth(shot));
    }
    a.robot.stage().activate("board", water.nth(12));
    CHECK(a.robot.shows("Your shots: 13."));
    b.catch_up();
    CHECK(b.robot.shows("Your shots: 13."));
}

TEST_CASE("the unfinished game with a friend of release 2 goes on, in one tab only") {
    const std::filesystem::path release = SEABATTLE_SOURCE_DIR "/tests/release/2.0.0";
    const Scratch folder;
    std::filesystem::copy(release / "home", folder.path(),
                          std::filesystem::copy_options::recursive);
    Tab old{folder, 1};
    const FriendLine dead_line{old.session};
    old.go({"friends", "continue", "game-1"});
    REQUIRE(old.robot.scene() == "battle");

    ui::Session session = new_session(Seed{2}, folder.path());
    FriendLine line{session};
    line.other.emplace(line.network,
                       store::parse_friend_game(contents_of(release / "friend.json")));
    Robot robot{session};
    robot.click("friends");
    robot.click("continue");
    robot.click("game-1");
    line.fight(robot, 2);
    const std::vector<online::FriendGame> further = session.user_data.friend_saves().list();
    for (const char* const id : {"pause", "resign", "yes"}) {
        old.robot.stage().activate(id);
    }
    CHECK(session.user_data.friend_saves().list() == further);
    CHECK(old.robot.shows("opened in another window"));
    line.fight(robot, 100);
    CHECK(robot.scene() == "game over");
    CHECK(session.user_data.logbook().history().size() == 11);
}

}  // namespace seabattle::testing
