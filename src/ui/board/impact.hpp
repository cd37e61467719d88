#pragma once

#include "rules/observation.hpp"
#include "ui/kit/draw/board_layout.hpp"
#include "ui/kit/widgets/sound.hpp"

// What a shot does where it lands. All of it follows from the answers.
namespace seabattle::ui {

Sound sound_of(const Answer& answer);

/// On its arc, as `progress` goes from 0 to 1.
void draw_shell(Frame& frame, Point from, Point to, float progress);

/// The splash, the burst or a mine's column of water, and a wreck going down, as `progress` goes
/// from 0 to 1.
void draw_impact(Frame& frame, const BoardLayout& board, const Shot& shot, float progress);

/// Over the decks that are hit and not known to have sunk. It drifts with each shot.
void draw_smoke(Frame& frame, const BoardLayout& board, const Observation& seen);

}  // namespace seabattle::ui
