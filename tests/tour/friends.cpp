// The tour's stops in games with friends.
#include "support/battles.hpp"
#include "support/duellist.hpp"
#include "support/records.hpp"
#include "tour/tour.hpp"
#include "ui/friends/link_card.hpp"
#include "ui/friends/send_card.hpp"

namespace seabattle::testing {

void Tour::friends() {
    const auto then = [&](std::initializer_list<std::string_view> buttons, const char* name,
                          bool plays = true) {
        go(buttons);
        line_.settle(robot_, plays);
        stop(name);
    };
    robot_.stage().report(ui::MainMenu{});
    session_.next_game.rules = parse_rules("kids");
    then({"friends"}, "friends");
    page("server", "server");
    go({"join"});
    robot_.type("4821-9375");
    stop("join");
    then({"accept"}, "wrong-code");
    robot_.stage().report(
        ui::MeetFriend{online::Role::guest, online::link_to(mock_server(), "48219375")});
    then({}, "early-guest");
    go({"back", "friends", "anyone"});
    if (robot_.scene() == "new-player") {
        stop("ask-name");
        go({"add"});
    }
    then({}, "anyone");
    then({"back", "friends", "invite"}, "invitation");
    then({"back"}, "leave-invitation");
    go({"entry-1"});
    robot_.stage().report(ui::MeetFriend{
        online::Role::guest, line_.host("Ярослава Вишневецька", session_.next_game.rules)});
    then({}, "invited");
    then({"accept"}, "placement-friend", false);
    then({"random", "start"}, "friend-placing", false);
    line_.fight(robot_, 3);
    stop("battle-friend");
    page("say", "phrases");
    line_.other.value().peer().say(online::Phrase::good_luck);
    robot_.stage().work();
    robot_.advance(ui::Seconds{0.1F});
    visitor_("friend-speaks", robot_);
    then({"pause", "leave", "friends"}, "friends-continue");
    then({"continue"}, "games");
    go({"game-1"});
    line_.fight(robot_, kToTheEnd);
    stop("game-over-friend");
    page("seal", "signatures");
    then({"again"}, "rematch-offered");
    line_.other.value().peer().act(&online::Series::offer_rematch);
    line_.settle(robot_);
    go({"random", "start"});
    line_.settle(robot_);
    line_.other.reset();
    robot_.stage().activate("away-board", Cell{});
    line_.pass(robot_, 70);
    stop("friend-away");
    line_.pass(robot_, 60);
    stop("overdue");
    then({"wait"}, "friend-overdue");
    then({"overdue", "claim"}, "claimed");
}

void Tour::stalling() {
    const auto stall = [this](int seconds) {
        robot_.stage().report(ui::MeetFriend{
            online::Role::guest, line_.host("Ярослава Вишневецька", session_.next_game.rules)});
        for (const std::string_view id : {"accept", "random", "start"}) {
            line_.settle(robot_);
            go({id});
        }
        line_.fight(robot_, 1);
        line_.pass(robot_, seconds);
    };
    stall(121);
    stop("own-move-overdue");
    line_.other.value().peer().claim();
    line_.settle(robot_, false);
    stop("friend-did-not-wait");
    go({"no"});
    line_.pass(robot_, 10);
    stop("claimed-by-friend");
    robot_.click("drop");
    go({"yes"});

    stall(121);
    line_.other.reset();
    robot_.stage().activate("away-board", Cell{5, 5});
    line_.pass(robot_, 121);
    stop("late-first");
    go({"pause", "leave"});

    stall(5);
    line_.other.value().peer().claim(std::chrono::seconds{1});
    line_.settle(robot_, false);
    go({"no"});
    robot_.stage().activate("away-board", Cell{5, 5});
    line_.pass(robot_, 121);
    stop("claimed-too-soon");
}

void Tour::duels() {
    const auto device = [this](std::uint64_t seed, const char* name, bool browser) {
        ui::Session session = new_session(Seed{seed});
        session.settings = session_.settings;
        session.settings.server.clear();
        session.page = session_.page;
        session.next_game.rules = parse_rules("kids");
        session.platform = {
            .page_address = browser ? std::optional{"https://example.org/"} : std::nullopt,
            .can_share_text = browser};
        session.user_data.players().change(
            [&](career::Player& player) { player.profile.called = name; });
        return session;
    };
    ui::Session desktop = device(2, "Ярослава Вишневецька", false);
    ui::Session phone = device(3, "Володимир Шевченко", true);
    Duellist opener{desktop};
    Duellist answerer{phone};
    const std::string invitation = "#duel=" + opener.invite();
    visitor_("duel-code", opener.robot());
    answerer.go({"friends"});
    visitor_("friends-static", answerer.robot());
    answerer.open(invitation.substr(0, 20));
    visitor_("duel-cut", answerer.robot());
    answerer.open(invitation);
    visitor_("duel-invited", answerer.robot());
    answerer.go({"accept", "random", "start"});
    answerer.fire(4);
    visitor_("duel-alone", answerer.robot());
    answerer.fire();
    visitor_("duel-answer", answerer.robot());
    const std::string answer = answerer.message();
    answerer.go({"back", "continue"});
    visitor_("duel-games", answerer.robot());
    opener.go({"back", "join"});
    opener.robot().type(answer);
    visitor_("duel-pasted", opener.robot());
    opener.go({"accept"});
    opener.fire();
    visitor_("duel-result", opener.robot());
    opener.go({"send"});
    visitor_("duel-send-result", opener.robot());
    opener.go({"rematch", "random", "start"});
    answerer.open(opener.message());
    answerer.robot().click("accept");
    visitor_("duel-watch", answerer.robot());
    answerer.robot().wait();
    visitor_("duel-watched", answerer.robot());
}

void Tour::long_challenge() {
    ui::Session browser = new_session();
    browser.settings = session_.settings;
    browser.page = session_.page;
    browser.platform.page_address = "page";
    Robot sender{browser, ui::challenge_to_send(
                              browser, played(new_game(1, kLargestRules, ai::Level::cadet)))};
    sender.click("copy");
    const std::string code = sender.stage().take_requests().clipboard.value();
    sender.click("link");
    visitor_("send-long-challenge", sender);
    Robot receiver{browser, ui::link_card(browser, browser.user_data, code)};
    visitor_("accept-long-challenge", receiver);
}

}  // namespace seabattle::testing
