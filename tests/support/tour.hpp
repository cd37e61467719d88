#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <utility>

#include "career/daily.hpp"
#include "support/battles.hpp"
#include "support/duellist.hpp"
#include "support/family_rules.hpp"
#include "support/friend_game.hpp"
#include "support/household.hpp"
#include "support/learner.hpp"
#include "support/records.hpp"
#include "support/shell_player.hpp"
#include "ui/friends/link_card.hpp"
#include "ui/friends/send_card.hpp"
#include "ui/menus/notice_card.hpp"

namespace seabattle::testing {

/// Walks through every scene and mode by clicking, and shows each stop to a visitor.
class Tour {
public:
    using Visitor = std::function<void(const std::string& stop, Robot& robot)>;

    Tour(std::string language, ui::Theme theme, const ui::Page& page, Visitor visitor)
        : visitor_(std::move(visitor)) {
        session_.settings.language = std::move(language);
        session_.settings.theme = theme;
        session_.settings.pace = ui::Pace::instant;
        session_.trial_games = 1;
        session_.platform.start_program = always_starting(shell_player(
            R"("shoot 3") printf 'Traceback (most recent call last):\n  File "/home/oksana/battleship/player.py", line 48, in <module>\n    print("ok", aim(cells), flush=True)\n  File "/home/oksana/battleship/player.py", line 21, in aim\n    return random.choice(cells)\nIndexError: Cannot choose from an empty sequence\n' >&2; exit 1;;)"));
        robot_.stage().resize(page);
    }

    [[nodiscard]] ui::Settings& settings() { return session_.settings; }

    /// As many trial games as a player gets: slower, but the figures are true.
    void explain_in_full() { session_.trial_games.reset(); }

    void run() {
        menus();
        usual_game();
        academy();
        logbook();
        other_boards();
        drawn_fleet();
        other_modes();
        friends();
        stalling();
        duels();
        full_records();
        lists();
        long_challenge();
        own_program();
        family_battles();
        arsenal();
        notices();
    }

private:
    static constexpr std::string_view kLargestRules =
        "size=15x15 fleet=6,5,5,4,4,4,3,3,3,3,2,2,2,2,2,1,1,1,1,1 turn=salvo";

    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot_.click(id);
            // Starting a game over an unfinished one asks first.
            if (robot_.scene() == "question" && id != "resign" && id != "forget" &&
                id != "remove-player" && id != "heat") {
                visitor_("replace-game", robot_);
                robot_.click("yes");
            }
        }
    }
    void stop(const std::string& name) {
        robot_.wait();
        robot_.stage().handle(ui::PointerMoved{{-1, -1}});
        visitor_(name, robot_);
    }
    void point_at(ui::Point point, const std::string& name) {
        robot_.wait();
        robot_.stage().handle(ui::PointerMoved{point});
        visitor_(name, robot_);
    }
    /// Turns to a tab that only a page with too little room has.
    bool turn_to(std::string_view tab) {
        const bool there = robot_.has(tab);
        if (there) {
            go({tab});
        }
        return there;
    }
    void back() { robot_.press(ui::Key::escape); }
    void page(std::string_view button, const std::string& name) {
        go({button});
        stop(name);
        back();
    }
    /// Fires as a Captain would.
    void fight(int volleys) {
        for (robot_.wait(); volleys > 0 && robot_.scene() == "battle"; --volleys) {
            const game::Game game = game_in(session_);
            for (const Cell cell :
                 ai::Computer{}.aim(game.seen_by(game.to_move()), game.shots_due())) {
                robot_.click(enemy_cell(session_, cell));
            }
            if (robot_.has("fire")) {
                robot_.click("fire");
            }
            robot_.wait();
        }
    }

    void menus() {
        stop("menu");
        go({"settings"});
        stop("settings");
        go({"files"});
        stop("settings-files");
        page("sight", "settings-accessibility");
        go({"academy", "back", "help"});
        stop("help");
        robot_.tap({});
        visitor_("help-touch", robot_);
        robot_.press(ui::PadButton::left_trigger);
        visitor_("help-gamepad", robot_);
        go({"back", "back", "player"});
        stop("empty-career");
        page("history", "empty-history");
        go({"rules"});
        for (const Preset& preset : presets()) {
            go({preset.name});
            stop("rules-" + std::string{preset.name});
        }
        go({"kids", "custom"});
        turn_to("fleet");
        go({"ships-6", "ships-6", "ships-6"});
        stop("custom-rules-refused");
        turn_to("game");
        go({"width", "touch", "touch", "sunk", "turn", "turn"});
        stop("custom-rules");
        go({"back", "quick", "custom", "width"});
        robot_.wait();
        go({"done"});
        stop("rules-own");
        go({"classic", "back"});
        special_rules();
    }

    void special_rules() {
        // The games of later stops do not depend on those that are set up here.
        const game::SeedSource seeds = session_.seeds;
        go({"rules", "mines", "starts", "starts", "custom", "extras"});
        stop("custom-extras");
        go({"land"});
        go({robot_.has("map") ? "map" : "map-bay"});
        stop("custom-land");
        robot_.press(ui::Key::right);
        visitor_("custom-land-keys", robot_);
        for (int row = 0; row < 10; ++row) {
            robot_.slide(robot_.cell("board", {9, row}), robot_.cell("board", {2, row}));
        }
        stop("custom-land-refused");
        go({"back", "starts", "back"});
        robot_.stage().report(ui::Open::help);
        stop("help-mines");
        back();
        session_.next_game.rules = parse_rules(
            "size=12x12 miss=near ships=bent land=E4-F4,D5-G5 mines=5 arms=yes sunk=length "
            "ownsize=10x10 ownfleet=3,2,2");
        go({"rules"});
        stop("rules-all-special");
        page("custom", "custom-all-special");
        back();
        robot_.stage().report(ui::Open::help);
        stop("help-all-special");
        page("playing", "help-all-special-controls");
        robot_.stage().report(ui::Pause{session_.next_game.rules});
        stop("pause-all-special");
        back();
        go({"modes", "paper"});
        stop("paper-all-special");
        for (const bool several : {true, false}) {
            robot_.stage().report(ui::MainMenu{});
            session_.user_data.players().change(
                [](career::Player& player) { player.rules_met.clear(); });
            robot_.stage().report(game::Scenario::against(
                several ? session_.next_game.rules : parse_rules("near"), ai::Level::cadet));
            stop(several ? "placement-all-new" : "placement-new-rule");
        }
        robot_.stage().report(ui::MainMenu{});
        session_.next_game.rules = parse_rules("ownfleet=3,2,2");
        page("rules", "rules-handicap");
        stop("menu-handicap");
        session_.next_game.rules = {};
        session_.seeds = seeds;
    }

    void usual_game() {
        go({"sailor", "play"});
        go({"seal"});
        stop("seal");
        page("details", "seal-details");
        robot_.press(ui::PadButton::right);
        visitor_("placement-gamepad", robot_);
        const std::vector<ui::Box> berths = berths_in(robot_);
        robot_.drag(berths[0].left_part(1).centre(), robot_.cell("board", at("B2")));
        robot_.click(berths[1].centre());
        robot_.tap({});
        robot_.tap(berths[1].centre());
        visitor_("placement-touch", robot_);
        go({"turn"});
        visitor_("placement-turned", robot_);
        point_at(robot_.cell("board", at("E3")), "placement-refused");
        go({"random", "favourite", "random", "favourite"});
        stop("placement");
        go({"start"});
        robot_.wait();
        robot_.tap(robot_.cell("away-board", at("C7")));
        visitor_("battle-touch", robot_);
        robot_.press(ui::letter_key('t'));
        visitor_("type-a-cell", robot_);
        back();
        robot_.click(robot_.cell("home-board", at("A1")));
        fight(36);
        point_at(robot_.cell("away-board", at("F5")), "battle");
        go({"heat"});
        stop("ask-help");
        go({"yes", "hint"});
        point_at(robot_.cell("away-board", at("F5")), "battle-assisted");
        go({"heat", "pause"});
        stop("pause");
        page("resign", "resign");
        go({"leave"});
        stop("menu-continue");
        go({"continue"});
        fight(kToTheEnd);
        stop("game-over");
        page("why", "why");
        go({"seal"});
        stop("opened-seal");
        go({"copy"});
        page("details", "opened-seal-details");
        page("challenge", "send-challenge");
        go({"review"});
        robot_.wait();
        go({"shot"});
        stop("review");
        if (turn_to("summary")) {
            stop("review-summary");
        }
        page("placement", "verdict");
        go({"retry"});
        stop("practice");
        go({"pause", "leave", "admiral", "play", "favourite-0"});
        stop("placement-remembered");
        go({"back", "captain"});
        recognised();
        awards();
    }

    void recognised() {
        const game::Record first = new_game(1, "classic");
        ai::Memory memory;
        memory.add({first.setup.rules, first.setup.sides.home.fleet});
        const game::Record second = played(new_game(1, "classic", ai::Level::admiral, memory));
        robot_.stage().report(ui::Finished{ui::Finished::Show::review, second});
        robot_.wait();
        turn_to("summary");
        page("why", "why-recognised");
        robot_.stage().report(ui::MainMenu{});
    }

    /// A first win, over a strong level, in a game of many mistakes.
    void awards() {
        ui::Session fresh = new_session();
        fresh.settings = session_.settings;
        fresh.page = session_.page;
        fresh.trial_games = 1;
        game::Record record = new_game(1, "classic", ai::Level::commodore);
        game::Game game{record.setup};
        const CellSet decks = record.setup.sides.away.fleet.value().cells();
        for (Random random{Seed{1}}; play_out(game), !game.winner();) {
            game::fire(game, std::vector{random.pick(decks - game.seen_by(Side::home).hits())});
        }
        record.log = game.log();
        fresh.user_data.logbook().file(record);
        Robot robot{fresh};
        const auto visit = [&](const char* name, std::string_view button) {
            robot.wait();
            visitor_(name, robot);
            robot.click(button);
        };
        robot.stage().report(ui::Finished{ui::Finished::Show::result, record});
        visit("awards", "why");
        visit("why-habit", "back");
        robot.click("back");
        visit("menu-ranked", "player");
    }

    void academy() {
        go({"academy"});
        stop("academy");
        go({"lesson-1"});
        for (const ui::Lesson& lesson : ui::lessons(session_.strings())) {
            int step = 0;
            for (const career::Exercise& exercise : lesson.exercises) {
                const std::string name = fmt::format("lesson-{}-{}", lesson.id, ++step);
                stop(name);
                solve(robot_, exercise);
                stop(name + "-done");
                go({robot_.has("next") ? "next" : "start"});
            }
        }
        stop("academy-done");
        go({"drills"});
        stop("drill");
        pick_until_next(robot_);
        stop("drill-answered");
        go({"back", "back", "modes", "daily"});
        stop("daily");
        for (const Cell cell : career::daily_challenge(career::today()).fleet.cells()) {
            robot_.stage().activate("board", cell);
        }
        stop("daily-done");
        session_.today = [] { return career::today() + std::chrono::days{1}; };
        robot_.stage().catch_up();
        stop("daily-yesterday");
        page("calendar", "calendar");
        go({"review"});
        stop("daily-review");
        session_.today = career::today;
        go({"back", "back", "back"});
    }

    void logbook() {
        for (std::uint64_t seed = 0; seed < 14; ++seed) {
            session_.user_data.logbook().file(
                played(new_game(seed, seed % 3 == 0 ? "quick" : "kids",
                                seed % 2 == 0 ? ai::Level::cadet : ai::Level::captain)));
        }
        go({"player", "history"});
        stop("history");
        page("game-1", "past-game");
        go({"career"});
        stop("career");
        go({"statistics"});
        stop("statistics");
        if (turn_to("progress")) {
            stop("progress");
        }
        go({"players"});
        stop("players");
        page("forget", "forget");
        imports();
        go({"new-player"});
        robot_.type("Ярослава Вишневецька");
        stop("new-player");
        robot_.press(ui::PadButton::a);
        robot_.press(ui::PadButton::right);
        visitor_("letters", robot_);
        back();
        go({"add"});
        page("edit-player", "edit-player");
        page("remove-player", "remove-player");
        go({"back", "back"});
        stop("menu-named");
        go({"player", "players", "player:", "back", "back"});
    }

    void other_boards() {
        const auto play = [&](const std::string& name, std::string_view rules, int volleys) {
            session_.next_game.rules = parse_rules(rules);
            go({"play"});
            stop("placement-" + name);
            go({"random", "start"});
            fight(volleys);
            stop("battle-" + name);
            go({"pause", "leave"});
        };
        play("smallest", "size=5x5 fleet=3,2,1", 2);
        play("largest", kLargestRules, 3);
        play("narrow", "size=7x13 fleet=5,4,3,3,2 touch=free sunk=length", 35);
        play("silent", "silent", 20);
        session_.next_game.rules = parse_rules("quick");
    }

    void drawn_fleet() {
        const Rules before = std::exchange(
            session_.next_game.rules, parse_rules("ships=bent land=E4-F4,D5-G5,E6,A10 mines=2"));
        const auto on = [&](std::string_view cell) { return robot_.cell("board", at(cell)); };
        go({"play"});
        stop("placement-bent");
        robot_.drag(on("H1"), on("I2"));
        stop("placement-bent-begun");
        robot_.touch(ui::Pointer::Kind::pressed, on("B2"));
        robot_.touch(ui::Pointer::Kind::moved, on("B4"));
        robot_.touch(ui::Pointer::Kind::moved, on("C4"));
        visitor_("placement-drawing", robot_);
        robot_.touch(ui::Pointer::Kind::moved, on("C7"));
        visitor_("placement-drawing-refused", robot_);
        robot_.touch(ui::Pointer::Kind::released, on("C7"));
        robot_.press(ui::PadButton::down);
        visitor_("placement-bent-gamepad", robot_);
        robot_.press(ui::PadButton::right_trigger);
        robot_.press(ui::PadButton::down);
        visitor_("placement-drawing-gamepad", robot_);
        go({"random", "favourite"});
        stop("placement-mines");
        go({"back"});
        session_.next_game.rules = before;
    }

    void other_modes() {
        go({"modes"});
        stop("modes");
        go({"back", "friends", "join"});
        robot_.type("52EJC-CEH20");
        stop("mistyped-challenge");
        robot_.type("-TXMD9-Q4BJY-DSB3Q-APZZ");
        stop("accept-challenge");
        go({"back", "two players"});
        stop("pair-guest");
        go({"second"});
        stop("pair");
        go({"start"});
        stop("hand-over");
        go({"ready"});
        stop("placement-secret");
        go({"random", "start", "ready", "random", "start"});
        fight(30);
        stop("two-players");
        go({"pause", "leave", "modes", "paper"});
        stop("paper");
        if (turn_to("grid")) {
            stop("paper-grid");
        }
        go({"ready"});
        while (robot_.wait(), !robot_.has("miss")) {
            fight(1);
        }
        stop("paper-call");
        go({"sunk"});
        stop("paper-refused");
        go({"pause", "leave", "modes", "workshop"});
        workshop();
    }

    void workshop() {
        const auto tool = [this](const char* id, const char* entry) {
            robot_.has(id) ? go({id}) : go({"more", entry});
        };
        const auto start = [this](std::initializer_list<std::string_view> buttons) {
            go(buttons);
            robot_.wait();
        };
        go({"rival"});
        stop("workshop-door");
        start({"random", "start"});
        go({"change", "change", "change", "next"});
        stop("workshop");
        tool("guess", "entry-2");
        tool("text", "entry-3");
        while (!robot_.has("hunt") && robot_.control("next").enabled) {
            go({"next"});
        }
        stop("workshop-guess");
        start({"back", "admiral", "start"});
        go({"next", "next", "next", "next"});
        stop("workshop-admiral");
        start({"back", "sailor", "start"});
        stop("workshop-sailor");
        // Six hundred games of any size would take most of the tour's time.
        const Rules tiny = parse_rules("size=5x5 fleet=4,3");
        robot_.stage().report(ui::HundredGames{tiny, parse_fleet("A1-D1 A3-C3", tiny)});
        stop("hundred");
    }

    void family_battles() {
        robot_.stage().report(ui::MainMenu{});
        session_.next_game = {ai::Level::sailor, parse_rules("kids")};
        robot_.stage().report(ui::Open::handicap);
        robot_.stage().step("steps", 1);
        go({"done"});
        robot_.stage().report(ui::Open::handicap);
        stop("handicap");
        back();
        robot_.stage().report(ui::Open::pair);
        stop("pair-handicap");
        back();
        for (const std::string_view own : {"A1+A2+B2 E1-G1 G8 *A5 *C7", ""}) {
            Robot player{session_, battle(session_, kEveryRule, own,
                                          "A1+B1+A2+B2 F6+G6+G7 A6-A7 F1 *D7 *H3")};
            const auto press = [&](std::string_view board, std::string_view cell) {
                player.click(player.cell(board, parse_cell(cell, kLargestBoard)));
                player.has("fire") ? player.click("fire") : void();
                player.wait();
            };
            for (const std::string_view cell : split("F6 G6 G7 H3")) {
                press("away-board", cell);
            }
            press("home-board", "A1");
            visitor_(own.empty() ? "naming-on-paper" : "naming", player);
            player.click("name");
            player.wait();
            visitor_(own.empty() ? "paper-every-rule" : "battle-every-rule", player);
        }
        robot_.stage().report(
            ui::Demonstrate{parse_rules(kEveryRule), ai::Level::sailor, ai::Level::admiral});
        robot_.wait();
        go({"change", "change"});
        stop("workshop-every-rule");
        robot_.stage().report(ui::MainMenu{});
    }

    void arsenal() {
        const Rules rules = parse_rules("arsenal");
        Robot player{session_,
                     battle(session_, "arsenal", kSomeFleet, kSomeFleet, ai::Level::admiral)};
        const auto press = [&](std::string_view cell) {
            player.click(player.cell("away-board", at(cell)));
        };
        const auto show = [&](const std::string& name) {
            player.wait();
            visitor_(name, player);
        };
        show("arsenal-opening");
        player.click("radar");
        press("D6");
        show("arsenal-laid");
        press("D6");
        player.wait();
        player.click("torpedo");
        player.click("turn");
        player.stage().handle(ui::PointerMoved{player.cell("away-board", at("H8"))});
        show("arsenal-torpedo");
        press("H8");
        press("H8");
        player.wait();
        player.click("hint");
        player.has("yes") ? player.click("yes") : void();
        show("arsenal-hint");

        session_.settings.pace = ui::Pace::normal;
        for (const std::string_view weapon : kWeaponWords.words) {
            Robot gunner{session_, battle(session_, "arsenal", kSomeFleet, kSomeFleet)};
            gunner.click(weapon);
            gunner.click(gunner.cell("away-board", at("E7")));
            gunner.click("fire");
            for (int tenths = 0; tenths < 6; ++tenths) {
                gunner.advance(ui::Seconds{0.11F});
            }
            visitor_(fmt::format("arsenal-{}-shown", weapon), gunner);
        }
        session_.settings.pace = ui::Pace::instant;

        Robot paper{session_, battle(session_, "arsenal", "", kSomeFleet, ai::Level::cadet)};
        paper.click(paper.cell("away-board", at("A10")));
        paper.has("fire") ? paper.click("fire") : void();
        for (paper.wait(); !paper.has("count"); paper.wait()) {
            if (paper.has("miss")) {
                visitor_("arsenal-paper", paper);
                paper.click("miss");
            } else {
                const Cell water = (game_in(session_).seen_by(Side::home).unmarked() -
                                    parse_fleet(kSomeFleet, rules).cells())
                                       .first();
                paper.click(paper.cell("away-board", water));
                paper.has("fire") ? paper.click("fire") : void();
            }
        }
        visitor_("arsenal-paper-radar", paper);

        session_.next_game.rules = rules;
        robot_.stage().report(ui::Open::help);
        stop("help-arsenal");
        robot_.stage().report(ui::Demonstrate{rules, ai::Level::admiral, ai::Level::sailor});
        stop("workshop-arsenal");
        robot_.stage().report(ui::Finished{ui::Finished::Show::result,
                                           played(new_game(3, "arsenal", ai::Level::admiral))});
        stop("game-over-arsenal");
        page("why", "why-arsenal");
        go({"review"});
        stop("review-arsenal");
        robot_.stage().report(ui::MainMenu{});
    }

    void own_program() {
        robot_.stage().report(ui::MainMenu{});
        session_.next_game.rules = parse_rules("kids");
        go({"modes", "program"});
        stop("program-ask");
        robot_.type("python3 /home/oksana/battleship/player.py --depth 3");
        stop("program-command");
        go({"accept"});
        stop("program-menu");
        go({"play"});
        robot_.wait();
        go({"random", "start"});
        stop("program-battle");
        fight(kToTheEnd);
        stop("program-fault");
        go({"give-up"});
        stop("program-continue");
        go({"modes", "workshop", "rival"});
        stop("program-door");
        go({"random", "start"});
        robot_.wait();
        go({"give-up", "previous"});
        stop("program-workshop");
        const Rules rules = session_.next_game.rules;
        robot_.stage().report(
            ui::HundredGames{rules, parse_fleet(kShellFleet, rules), std::nullopt});
        robot_.wait();
        go({"give-up"});
        stop("program-hundred");
        session_.program.reset();
        robot_.stage().report(ui::MainMenu{});
    }

    void friends() {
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

    /// Now it is the player who is slow, and the friend who claims the game.
    void stalling() {
        robot_.stage().report(ui::MeetFriend{
            online::Role::guest, line_.host("Ярослава Вишневецька", session_.next_game.rules)});
        for (const std::string_view id : {"accept", "random", "start"}) {
            line_.settle(robot_);
            go({id});
        }
        line_.fight(robot_, 1);
        line_.pass(robot_, 121);
        stop("own-move-overdue");
        line_.other.value().peer().claim();
        line_.settle(robot_, false);
        stop("friend-did-not-wait");
        go({"no"});
        line_.pass(robot_, 10);
        stop("claimed-by-friend");
    }

    /// On two devices of its own.
    void duels() {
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

    /// With games of every kind, and lists that take several pages.
    void full_records() {
        for (const char* const rules : {"western", "salvo", "size=12x12 fleet=4,3"}) {
            session_.user_data.logbook().file(played(new_game(1, rules, ai::Level::commodore)));
        }
        for (int number = 0; number < 9; ++number) {
            session_.user_data.players().add({fmt::format("Ярослава Шевченко {}", number)});
        }
        robot_.stage().report(ui::MainMenu{});
        go({"player", "history"});
        stop("history-mixed");
        go({"statistics"});
        stop("statistics-many");
        page("players", "players-many");
        back();
    }

    void lists() {
        for (const int count : {4, 42}) {
            ui::Choice choice{session_.strings().tr("Which ship sank?")};
            choice.entries.resize(static_cast<std::size_t>(count), {"Ж-10 … Ж-13"});
            robot_.stage().report(choice);
            stop(fmt::format("list-of-{}", count));
            back();
        }
    }

    /// The largest game has the longest code, and a browser has one more button for it.
    void long_challenge() {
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

    void imports() {
        store::UserData other;
        become(other, {"Оля"});
        other.logbook().file(played(new_game(1)));
        other.players().change([&](career::Player& owner) {
            owner.add_favourite(
                {new_game(1).setup.rules, new_game(1).setup.sides.home.fleet.value()});
        });
        keep(other, {new_game(2)});
        const std::string text = exported(other);
        ui::Session fresh = new_session();
        fresh.settings = session_.settings;
        fresh.page = session_.page;
        keep(fresh.user_data, {new_game(3)});
        Robot robot{fresh};
        const Scratch scratch;
        const auto visit = [&](const char* name, const ui::Input& input) {
            robot.stage().handle(input);
            robot.wait();
            visitor_(name, robot);
        };
        write_file(scratch / "half", text.substr(0, text.size() / 2));
        write_file(scratch / "whole", text);
        visit("import-refused", ui::FileOpened{scratch / "half"});
        visit("who-is-who", ui::FileOpened{scratch / "whole"});
        visit("import", ui::KeyPressed{ui::Key::enter});
        visit("export", ui::PlaceChosen{scratch / store::export_file_name()});
        fresh.platform.page_address = "page";
        visit("export-in-browser", ui::PlaceChosen{scratch / store::export_file_name()});
    }

    void notices() {
        using store::Notice;
        const std::filesystem::path folder =
            "/home/someone/.local/share/seabattle/players/a-folder-with-a-rather-long-name";
        const std::vector<Notice> all{
            {Notice::Kind::newer_version, Notice::Subject::game_in_progress, folder / "game.json"},
            {Notice::Kind::damaged, Notice::Subject::settings, folder / "settings.json"},
            {Notice::Kind::damaged, Notice::Subject::player, folder / "player.json"},
            {Notice::Kind::unreadable_folder, Notice::Subject::logbook, folder / "games"},
            {Notice::Kind::cannot_write, Notice::Subject::folder, folder}};
        Robot one{session_, ui::notice_card(session_, {all.front()})};
        visitor_("notice", one);
        Robot many{session_, ui::notice_card(session_, all)};
        visitor_("notices", many);
    }

    Visitor visitor_;
    ui::Session session_ = new_session(Seed{4});
    FriendLine line_{session_};
    Robot robot_{session_};
};

}  // namespace seabattle::testing
