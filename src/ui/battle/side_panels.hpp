#pragma once

#include <span>

#include "ui/battle/playback.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/text/participants.hpp"

// What stands around the two boards, in battle and after it.
namespace seabattle::ui {

std::string fleet_name(const Strings& strings, const Participants& players, Side owner);

/// The owner's name, and how many ships are afloat.
lay::Node fleet_caption(const Strings& strings, std::string name, const game::BoardView& view);

/// A portrait beside `words`, which never move it.
lay::Node portrait_panel(const Ambient& ambient, const lay::Node& portrait, const lay::Node& words,
                         float height);
/// One of a panel's three lines, which keeps its place while it is empty.
lay::Node panel_line(const lay::Node& words, float panel_height);

/// A portrait, with the shots fired so far and how many of them hit.
lay::Node score_panel(const Ambient& ambient, std::string portrait, const Observation& seen,
                      float height);

/// A computer's portrait and its three states, the present one marked.
lay::Node states_panel(const Ambient& ambient, std::string portrait, std::optional<ai::Level> level,
                       ai::State state, float height);

/// As many of the last shots as fit, in words, newest last. A salvo takes one line.
lay::Node shot_log(const Ambient& ambient, const Participants& players, const Rules& rules,
                   std::span<const FiredShot> shots, float height);

/// A few words on a slip of paper, beside their speaker's portrait.
lay::Node speech_slip(const Page& page, std::string portrait, std::string words);

/// A few words on a slip of paper above a cell.
void draw_shout(Frame& frame, std::string words, const Box& cell);

/// Rings the shots of each side's latest turn.
void draw_last_shots(Frame& frame, const BySide<BoardLayout>& boards,
                     std::span<const FiredShot> shots);

}  // namespace seabattle::ui
