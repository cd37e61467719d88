#pragma once

#include "play/record.hpp"
#include "store/challenge.hpp"
#include "ui/scene.hpp"

// How one scene leads to the next on the way into a game. Each way in asks first if it would
// replace an unfinished game.
namespace seabattle::ui {

ScenePtr main_menu(Session& session);
/// From before a battle. It asks first if someone's placing would be lost.
void leave_for_menu(Session& session, bool loses_placed_ships, Effects& effects);

/// The computer hides and seals its fleet; then the person places theirs, and the battle begins.
void play_computer(Session& session, const Rules& rules, ai::Level level, Effects& effects);

/// The person's fleet stays on paper, and they answer the computer's shots themselves.
void play_on_paper(Session& session, const Rules& rules, ai::Level level, Effects& effects);

void play_challenge(Session& session, const store::Challenge& challenge, Effects& effects);

/// Two people place their fleets in turn, each behind a hand-over page.
void play_each_other(Session& session, const Rules& rules, Effects& effects);

void watch_computers(Session& session, const Rules& rules, BySide<ai::Level> levels,
                     Effects& effects);

/// Another game with the same rules and players.
void play_again(Session& session, const play::Record& finished, Effects& effects);

/// Goes to the battle, as it stands in the save.
void resume(Session& session, store::SavedGame saved, Effects& effects);

/// Opens the review, from which the game can be played on as practice.
void open_review(Session& session, const play::Record& finished, Effects& effects);

}  // namespace seabattle::ui
