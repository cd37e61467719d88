#pragma once

#include "play/game.hpp"
#include "ui/scene.hpp"

// How one scene leads to the next on the way into a game.
namespace seabattle::ui {

ScenePtr main_menu(Session& session);

/// The computer hides its fleet first; then the person places theirs, and the battle begins.
void play_computer(Session& session, const Rules& rules, ai::Level level, Effects& effects);

/// Two people place their fleets in turn, each behind a hand-over page.
void play_each_other(Session& session, const Rules& rules, Effects& effects);

void watch_computers(Session& session, const Rules& rules, BySide<ai::Level> levels,
                     Effects& effects);

/// Another game with the same rules and players.
void play_again(Session& session, const play::Game& finished, Effects& effects);

}  // namespace seabattle::ui
