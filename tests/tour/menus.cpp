// The tour's stops in the menu, the settings and the rules.
#include "support/battles.hpp"
#include "tour/tour.hpp"
#include "ui/menus/notice_card.hpp"

namespace seabattle::testing {

void Tour::menus() {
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

void Tour::special_rules() {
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

void Tour::lists() {
    for (const int count : {4, 42}) {
        ui::Choice choice{session_.strings().tr("Which ship sank?")};
        choice.entries.resize(static_cast<std::size_t>(count), {"Ж-10 … Ж-13"});
        robot_.stage().report(choice);
        stop(fmt::format("list-of-{}", count));
        back();
    }
}

void Tour::notices() {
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

}  // namespace seabattle::testing
