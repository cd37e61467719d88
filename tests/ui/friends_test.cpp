#include "review/verify.hpp"
#include "rules/rules_notation.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/friend_game.hpp"
#include "support/monkey.hpp"
#include "support/scratch.hpp"
#include "ui/outcomes/link.hpp"

namespace seabattle::ui {
namespace {

using testing::Robot;

struct FriendFixture {
    FriendFixture() {
        session.settings.pace = Pace::instant;
        session.next_game.rules = parse_rules("kids");
        session.user_data.players().change(
            [](career::Player& own) { own.profile.called = "Тарас"; });
        robot.emplace(session);
    }

    Robot& player() { return robot.value(); }
    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            player().click(id);
            line.settle(player());
        }
    }
    void meet() {
        go({"friends", "invite"});
        line.join("Олесь");
        line.settle(player());
    }
    void begin_battle(int shots) {
        meet();
        go({"random", "start"});
        line.fight(player(), shots);
        REQUIRE(player().scene() == "battle");
    }
    [[nodiscard]] game::Record last_record() {
        return session.user_data.logbook()
            .record(session.user_data.logbook().history().at(0))
            .value();
    }

    testing::Scratch folder;
    Session session = testing::new_session(Seed{1}, folder.path());
    testing::FriendLine line{session};
    std::optional<Robot> robot;
};

}  // namespace

TEST_CASE_METHOD(FriendFixture, "nothing is contacted until the player asks") {
    go({"friends", "join", "back", "server", "back"});
    CHECK(line.network.connections_made() == 0);
    go({"invite"});
    CHECK(line.network.connections_made() == 1);
    CHECK(player().scene() == "invitation");
    CHECK(player().shows(online::grouped(session.user_data.friend_saves().list().at(0).room)));
    const bool keeps = GENERATE(true, false);
    go({"back", keeps ? "entry-0" : "entry-1"});
    CHECK(session.user_data.friend_saves().list().empty() == !keeps);
    CHECK(!player().stage().online());
}

TEST_CASE_METHOD(FriendFixture,
                 "backing out of a placed fleet reaches the menu, and keeps the game") {
    meet();
    go({"random"});
    REQUIRE(player().scene() == "placement");
    CHECK(testing::finds_the_menu(player()));
    CHECK(session.user_data.friend_saves().list().size() == 1);
}

TEST_CASE_METHOD(FriendFixture, "a game with a friend is filed, verifies, and leads to a rematch") {
    go({"play", "random", "start", "pause", "leave"});
    const std::optional<game::SavedGame> against_computer = session.user_data.saves().load();
    begin_battle(1);
    CHECK(player().shows("Олесь"));
    CHECK(player().shows("connected"));
    CHECK(!player().has("hint"));
    line.fight(player(), 100);
    REQUIRE(player().scene() == "game over");
    CHECK(review::verify(last_record()).result == review::Verification::Result::holds);
    CHECK(session.user_data.logbook().history().at(0).friend_name == "Олесь");
    CHECK(session.user_data.saves().load() == against_computer);
    const bool won = game::winner_of(last_record()) == Side::home;
    CHECK(player().shows(won ? "Score 1 : 0" : "Score 0 : 1"));

    line.other.value().peer().act(&online::Series::offer_rematch);
    line.settle(player());
    CHECK(player().control("again").label == "Accept the rematch");
    go({"again"});
    REQUIRE(player().scene() == "placement");
    go({"random", "start"});
    CHECK(player().shows(won ? "score 1 : 0" : "score 0 : 1"));
}

TEST_CASE_METHOD(FriendFixture, "a guest sees the rules first, by a code or by a link") {
    const std::string code = line.host("Оля", parse_rules("salvo"));
    if (GENERATE(false, true)) {
        player().stage().report(outcome_of_link("#join=" + code).value());
        line.settle(player());
    } else {
        go({"friends", "join"});
        CHECK(!player().control("accept").enabled);
        player().type(online::grouped(code));
        go({"accept"});
    }
    CHECK(player().shows("Оля invites you"));
    CHECK(player().shows("10×10"));
    go({"accept"});
    CHECK(player().scene() == "placement");

    line.other.value().peer().leave();
    line.settle(player());
    CHECK(player().shows("Оля has left the game."));
}

TEST_CASE_METHOD(FriendFixture, "a wrong code and a dead server each get their message") {
    line.network.up = GENERATE(true, false);
    go({"friends", "join"});
    player().type("12345678");
    go({"accept"});
    CHECK(player().shows(line.network.up ? "no game with this code" : "does not answer"));
    CHECK(session.user_data.friend_saves().list().empty());

    line.network.up = true;
    const std::string code = line.host("Оля", Rules{});
    go({"retype"});
    REQUIRE(player().control("field").value == "12345678");
    for (int digit = 0; digit < 8; ++digit) {
        player().press(ui::Key::erase);
    }
    player().type(code);
    go({"accept"});
    CHECK(player().shows("Оля invites you"));
}

TEST_CASE_METHOD(FriendFixture, "a battle goes on by itself after a kill, with a shot in the air") {
    begin_battle(2);
    const auto heard = [&] {
        return testing::game_of(line.other.value().series()).seen_by(Side::away);
    };
    const std::size_t shots = heard().shots().size();
    line.network.restart_server();
    player().stage().activate("away-board", heard().unmarked().first());
    robot.reset();
    robot.emplace(session);
    CHECK(player().scene() == "battle");
    for (int second = 0; second < 3; ++second) {
        line.network.now += std::chrono::seconds{1};
        line.settle(player());
    }
    CHECK(heard().shots().size() == shots + 1);
    line.fight(player(), 100);
    CHECK(review::verify(last_record()).result == review::Verification::Result::holds);
}

TEST_CASE_METHOD(FriendFixture, "a second window leaves the first one's game alone") {
    begin_battle(1);
    CHECK(Robot{session}.scene() == "menu");
}

TEST_CASE_METHOD(FriendFixture,
                 "after two minutes without a move, a game is waited on, kept or claimed") {
    begin_battle(2);
    const Cell aimed =
        testing::game_of(line.other.value().series()).seen_by(Side::away).unmarked().first();
    line.other.value().kill();
    player().stage().activate("away-board", aimed);
    line.pass(player(), 119);
    CHECK((player().shows("offline") && player().shows("1:5")));
    CHECK(!player().stage().moving());
    CHECK(!player().has("overdue"));
    line.pass(player(), 2);
    REQUIRE(player().scene() == "overdue");

    SECTION("the friend comes back") {
        line.other.value().restart();
        line.pass(player(), 1);
        CHECK(player().scene() == "battle");
    }
    SECTION("kept") {
        player().click("later");
        robot.emplace(session);
        REQUIRE(player().scene() == "menu");
        for (const char* const id : {"friends", "continue"}) {
            player().click(id);
        }
        CHECK((player().shows("Олесь") && player().shows("waiting for your friend")));
        player().click("game-1");
        CHECK(player().scene() == "battle");
    }
    SECTION("claimed") {
        for (const char* const id : {"wait", "overdue", "claim"}) {
            player().click(id);
            player().wait();
        }
        CHECK((player().shows("Victory!") && player().shows("friend is away")));
        line.other.value().restart();
        line.pass(player(), 1);
        line.other.value().kill();
        line.pass(player(), 1);
        CHECK((player().shows("Victory!") && player().shows("nothing proves")));
        for (const char* const id : {"review", "back", "back", "player", "history"}) {
            player().click(id);
            player().wait();
        }
        CHECK(player().shows("unproven win"));
        CHECK(session.user_data.friend_saves().list().empty());
    }
}

TEST_CASE_METHOD(
    FriendFixture,
    "a player who stalls sees the time run, is told of the claim, and may end the game") {
    begin_battle(1);
    line.pass(player(), 121);
    CHECK((player().shows("You 2:0") && player().shows("may claim") && !player().has("overdue")));
    line.other.value().peer().claim();
    line.settle(player(), false);
    REQUIRE((player().scene() == "question" && player().shows("did not wait")));
    SECTION("ended at once") {
        go({"yes"});
        CHECK(player().scene() == "menu");
    }
    SECTION("ended from the battle") {
        go({"no"});
        line.pass(player(), 10);
        CHECK((player().scene() == "battle" && player().shows("have claimed the game")));
        CHECK(!player().shows("Your turn"));
        go({"drop", "yes"});
    }
    SECTION("not claimed in turn") {
        go({"no"});
        player().stage().activate("away-board", Cell{5, 5});
        line.pass(player(), 121);
        CHECK((player().scene() == "battle" && !player().has("overdue")));
        go({"drop", "yes"});
    }
    SECTION("resigned, which the friend no longer waits to hear") {
        go({"no", "pause", "resign", "yes"});
        line.pass(player(), 6);
        CHECK((player().shows("You resigned") && !player().shows("friend is away")));
        return;
    }
    SECTION("remembered when the friend has gone") {
        line.other.reset();
        go({"no", "pause", "leave", "friends", "continue"});
        CHECK(session.user_data.friend_saves().list().size() == 1);
        CHECK((player().shows("did not wait") && !player().shows("Live: your move")));
        go({"game-1"});
        REQUIRE((player().scene() == "question" && player().shows("did not wait")));
        go({"no", "pause", "leave", "friends", "continue", "drop-1"});
        CHECK(!player().shows("may claim"));
        go({"yes"});
    }
    CHECK((session.user_data.friend_saves().list().empty() &&
           session.user_data.logbook().history().empty()));
}

TEST_CASE_METHOD(FriendFixture, "a player who stalled is told why a kept game cannot be claimed") {
    begin_battle(1);
    line.pass(player(), 121);
    line.other.value().peer().put_aside();
    line.other.reset();
    player().stage().activate("away-board", Cell{5, 5});
    line.pass(player(), 121);
    CHECK((player().shows("late first") && !player().has("overdue")));
}

TEST_CASE_METHOD(FriendFixture, "a friend who has gone is not said to be firing") {
    begin_battle(1);
    while (!testing::on_turn(line.other.value().series())) {
        player().stage().activate(
            "away-board",
            testing::game_of(line.other.value().series()).seen_by(Side::away).unmarked().first());
        line.settle(player(), false);
    }
    REQUIRE(player().shows("is firing"));
    line.other.reset();
    line.pass(player(), 1);
    CHECK((player().shows("Waiting for") && !player().shows("is firing")));
}

TEST_CASE_METHOD(FriendFixture, "a claim that came too soon is disputed, though not unawares") {
    begin_battle(1);
    line.pass(player(), 5);
    line.other.value().peer().claim(std::chrono::seconds{1});
    line.settle(player(), false);
    go({"no"});
    player().stage().activate("away-board", Cell{5, 5});
    line.pass(player(), 121);
    CHECK((player().scene() == "overdue" && player().shows("claimed the game first")));
    go({"claim"});
    player().wait();
    CHECK(player().shows("Victory!"));
}

TEST_CASE_METHOD(FriendFixture, "fair play counts a signature of the end that follows the result") {
    session.settings.pace = Pace::instant;
    begin_battle(1);
    line.fight(player(), 100);
    go({"seal"});
    player().wait();
    CHECK(player().shows("every move was signed"));
}

TEST_CASE_METHOD(FriendFixture, "a series and its score outlive a reload on the result") {
    begin_battle(1);
    line.fight(player(), 100);
    const SceneOutcome address = outcome_of_link(player().stage().fragment()).value();
    const bool won = game::winner_of(last_record()) == Side::home;
    session.platform.page_address = "http://127.0.0.1:8080/";
    robot.emplace(session);
    player().stage().report(address);
    line.settle(player());
    CHECK(player().shows(won ? "Score 1 : 0" : "Score 0 : 1"));
    line.other.value().peer().act(&online::Series::offer_rematch);
    go({"again"});
    CHECK(player().scene() == "placement");
    CHECK(session.user_data.logbook().history().size() == 1);
}

TEST_CASE_METHOD(FriendFixture,
                 "a host's address is the invitation, and leads the host to their own game") {
    session.platform = {.page_address = "http://127.0.0.1:8080/", .page_has_server = true};
    go({"friends", "invite"});
    const std::string fragment = player().stage().fragment();
    CHECK(fragment == "#join=" + session.user_data.friend_saves().list().at(0).room);
    robot.emplace(session);
    player().stage().report(outcome_of_link(fragment).value());
    line.settle(player());
    CHECK(player().scene() == "invitation");
    CHECK(session.user_data.friend_saves().list().size() == 1);
    player().stage().take_requests();
    line.join("Оля");
    line.settle(player());
    CHECK(player().stage().take_requests().call == "Your friend is here!");

    player().stage().report(outcome_of_link("#game=0123456789abcdef").value());
    CHECK(player().shows("kept on another device"));
}

TEST_CASE_METHOD(FriendFixture, "a page with no server offers only what works there") {
    session.settings.server.clear();
    session.platform = {.page_address = "https://example.org/"};
    go({"friends"});
    CHECK((player().has("duel") && player().has("two players") && player().has("join")));
    CHECK((!player().has("invite") && !player().has("anyone")));
    go({"join"});
    player().type("http://192.168.1.5:8046/#join=12345678");
    CHECK((player().shows("only encrypted servers") && !player().control("accept").enabled));
    CHECK(line.network.connections_made() == 0);
}

TEST_CASE_METHOD(FriendFixture, "at home, the invitation follows this computer's addresses") {
    std::vector<net::Url> addresses{net::parse_url("172.20.10.3:8046"),
                                    net::parse_url("10.5.0.2:8046")};
    session.settings.server.clear();
    session.platform.can_host = true;
    session.network.host_at_home = [&](net::Port) {
        return HomeHosting{nullptr, testing::mock_server(), [&] { return addresses; }};
    };
    go({"friends", "invite"});
    CHECK(player().control("address").value == "172.20.10.3:8046");
    go({"address", "copy"});
    CHECK(player().stage().take_requests().clipboard.value().starts_with(
        "http://10.5.0.2:8046/#join="));
    addresses = {net::parse_url("192.168.1.5:8046")};
    line.pass(player(), 61);
    CHECK((player().shows("192.168.1.5:8046") && player().shows("firewall")));
}

TEST_CASE_METHOD(FriendFixture, "either player may resign, on turn or not") {
    begin_battle(1);
    const bool own = GENERATE(true, false);
    if (own) {
        go({"pause", "resign", "yes"});
    } else {
        line.other.value().peer().act(testing::resign);
        line.settle(player());
    }
    CHECK(player().shows(own ? "You resigned" : "The opponent resigned."));
    CHECK(last_record().setup.sides.away.fleet.has_value());
}

TEST_CASE_METHOD(FriendFixture,
                 "a resignation shows at once, though the friend is slow to take it") {
    begin_battle(1);
    // The friend has yet to answer, so it is out of turn.
    player().stage().activate(
        "away-board",
        testing::game_of(line.other.value().series()).seen_by(Side::away).unmarked().first());
    for (const char* const id : {"pause", "resign", "yes"}) {
        player().click(id);
    }
    CHECK(player().shows("The game is over"));
    line.settle(player());
    CHECK(player().shows("You resigned"));
}

TEST_CASE_METHOD(FriendFixture, "a resignation is proved after all if the friend comes back") {
    begin_battle(1);
    line.other.value().kill();
    // The answer that comes late makes the record one shot longer.
    const std::size_t unanswered = GENERATE(0U, 1U);
    if (unanswered > 0) {
        player().stage().activate("away-board", Cell{5, 5});
    }
    go({"pause", "resign", "yes"});
    line.pass(player(), 6);
    REQUIRE(player().shows("friend is away"));
    const game::Record early = last_record();
    go({"review"});
    line.other.value().restart();
    line.pass(player(), 6);
    CHECK(player().scene() == "review");
    go({"back"});
    CHECK((player().shows("You resigned") && !player().shows("friend is away")));
    CHECK(session.user_data.logbook().history().size() == 1);
    CHECK(last_record().ended == early.ended);
    CHECK(last_record().log.volleys().size() == early.log.volleys().size() + unanswered);
    for (const game::Record& record : {last_record(), line.other.value().records.back()}) {
        CHECK(review::verify(record).result == review::Verification::Result::holds);
    }
    go({"again"});
    CHECK(line.other.value().series().offered_rematch(Side::away));
}

TEST_CASE_METHOD(FriendFixture, "phrases pass both ways, and a name stays text") {
    go({"friends", "invite"});
    line.join("{} <b>%s</b>");
    line.settle(player());
    go({"random", "start", "say", "entry-2"});
    CHECK(line.other.value().peer().status().phrase.away == online::Phrase::nice_shot);
    line.other.value().peer().say(online::Phrase::thanks);
    player().stage().work();
    player().advance(Seconds{0.1F});
    CHECK(player().shows("Thanks!"));
    player().wait();
    player().stage().report(online::Phrase::oops);
    player().advance(Seconds{0.1F});
    CHECK(player().shows("Oh no!"));
    CHECK(player().shows("{} <b>%s</b>"));
}

TEST_CASE_METHOD(FriendFixture, "a cheat is named on the screen") {
    begin_battle(1);
    // The friend's own key signs an answer to a shot that was never called.
    const online::Series& theirs = line.other.value().series();
    online::FriendGame forged = theirs.saved();
    forged.lines.home.push_back(theirs.transcript().sign(
        Side::home, online::Secrets{forged.secret}.key(), "answer F6 hit, F5 hit"));
    line.other.value().disk = store::friend_game_text(forged);
    line.other.value().restart();
    line.fight(player(), 1);
    CHECK(player().shows("Victory!"));
    CHECK(player().shows("The opponent made a forbidden move."));
    CHECK(!player().control("again").enabled);
    go({"seal"});
    CHECK(player().shows("own signature proves it"));
}

}  // namespace seabattle::ui
