#include "ui/flow.hpp"

#include <memory>

#include "ui/battle/battle_scene.hpp"
#include "ui/menus/menu_scene.hpp"
#include "ui/modes/interlude.hpp"
#include "ui/placement/placement_scene.hpp"

namespace seabattle::ui {
namespace {

play::Seat seat_computer(Session& session, const Rules& rules, ai::Level level) {
    return play::seat_of({level, session.dealer.deal("computer")}, rules);
}

void begin_battle(Session& session, const Rules& rules, const BySide<play::Seat>& seats,
                  Effects& effects) {
    effects.play(Sound::bell);
    effects.go(std::make_unique<BattleScene>(
        session, play::Game{{rules, session.dealer.next_to_start(), seats}}));
}

void place_in_secret(Session& session, const Rules& rules, Side side,
                     const PlacementScene::Done& done, Effects& effects) {
    const Strings& strings = session.strings();
    const std::string title = strings.tr("{} places the fleet", player_name(strings, side));
    effects.play(Sound::page);
    effects.go(interlude_scene(
        session, {.name = "hand-over",
                  .picture = "player",
                  .title = title,
                  .text = strings.tr("{} looks away until the ships are hidden.",
                                     player_name(strings, other(side))),
                  .proceed = [&session, rules, title, done](Effects& then) {
                      then.go(std::make_unique<PlacementScene>(session, rules, title, done));
                  }}));
}

}  // namespace

ScenePtr main_menu(Session& session) {
    return std::make_unique<MenuScene>(session);
}

void play_computer(Session& session, const Rules& rules, ai::Level level, Effects& effects) {
    const play::Seat computer = seat_computer(session, rules, level);
    effects.play(Sound::page);
    effects.go(std::make_unique<PlacementScene>(
        session, rules, session.strings().tr("Place your fleet"),
        [&session, rules, computer](const Fleet& fleet, Effects& then) {
            begin_battle(session, rules, {{.fleet = fleet}, computer}, then);
        }));
}

void play_each_other(Session& session, const Rules& rules, Effects& effects) {
    const auto after_home = [&session, rules](const Fleet& home, Effects& then) {
        const auto after_away = [&session, rules, home](const Fleet& away, Effects& last) {
            begin_battle(session, rules, {{.fleet = home}, {.fleet = away}}, last);
        };
        place_in_secret(session, rules, Side::away, after_away, then);
    };
    place_in_secret(session, rules, Side::home, after_home, effects);
}

void watch_computers(Session& session, const Rules& rules, BySide<ai::Level> levels,
                     Effects& effects) {
    begin_battle(
        session, rules,
        {seat_computer(session, rules, levels.home), seat_computer(session, rules, levels.away)},
        effects);
}

void play_again(Session& session, const play::Game& finished, Effects& effects) {
    const std::optional<ai::Level> home = finished.level(Side::home);
    const std::optional<ai::Level> away = finished.level(Side::away);
    if (!away) {
        play_each_other(session, finished.rules(), effects);
    } else if (home) {
        watch_computers(session, finished.rules(), {*home, *away}, effects);
    } else {
        play_computer(session, finished.rules(), *away, effects);
    }
}

}  // namespace seabattle::ui
