// The tour's stops in games against the computer.
#include "support/battles.hpp"
#include "support/family_rules.hpp"
#include "support/records.hpp"
#include "tour/tour.hpp"

namespace seabattle::testing {

void Tour::usual_game() {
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

void Tour::recognised() {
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

void Tour::awards() {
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
    // The longest heading that stands beside a rating.
    const game::Record lost = played(new_game(2, "classic", ai::Level::admiral));
    fresh.user_data.logbook().file(lost);
    robot.stage().report(ui::Finished{ui::Finished::Show::result, lost});
    visit("game-over-lost", "back");
}

void Tour::other_boards() {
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

void Tour::drawn_fleet() {
    const Rules before = std::exchange(session_.next_game.rules,
                                       parse_rules("ships=bent land=E4-F4,D5-G5,E6,A10 mines=2"));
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

void Tour::family_battles() {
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
        Robot player{session_,
                     battle(session_, kEveryRule, own, "A1+B1+A2+B2 F6+G6+G7 A6-A7 F1 *D7 *H3")};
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

void Tour::arsenal() {
    const Rules rules = parse_rules("arsenal");
    Robot player{session_, battle(session_, "arsenal", kSomeFleet, kSomeFleet, ai::Level::admiral)};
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

}  // namespace seabattle::testing
