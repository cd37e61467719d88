#include "ui/flow.hpp"

#include <memory>

#include "ui/battle/battle_scene.hpp"
#include "ui/menus/menu_scene.hpp"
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

void play_again(Session& session, const play::Game& finished, Effects& effects) {
    play_computer(session, finished.rules(), finished.level(Side::away).value(), effects);
}

}  // namespace seabattle::ui
