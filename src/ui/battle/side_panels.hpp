#pragma once

#include <span>

#include "ui/battle/battle_layout.hpp"
#include "ui/battle/playback.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/text/participants.hpp"

// What stands around the two boards, in battle and after it.
namespace seabattle::ui {

std::string fleet_name(const Strings& strings, const Participants& players, Side owner);

/// An empty board, with the owner's name above it and the ships left below it.
void draw_place(Frame& frame, const Session& session, const Participants& players, Side owner,
                const BattleLayout::Place& place, const game::BoardView& view,
                std::optional<Cell> pointed = std::nullopt);

/// A portrait, with the shots fired so far and how many of them hit.
void draw_score(Frame& frame, const Box& panel, const Strings& strings, std::string portrait,
                const Observation& seen);

/// A computer's portrait and its three states, the present one marked.
void draw_states(Frame& frame, const Box& panel, const Strings& strings, ai::Level level,
                 std::string portrait, ai::State state);

/// The last few shots in words, newest last. A salvo takes one line.
void draw_log(Frame& frame, const Box& panel, const Strings& strings, const Participants& players,
              const Coordinates& coordinates, std::span<const FiredShot> shots);

/// A few words on a slip of paper above a cell.
void draw_shout(Frame& frame, std::string words, const Box& cell);

/// Rings the shots of each side's latest turn.
void draw_last_shots(Frame& frame, const BySide<BoardLayout>& boards,
                     std::span<const FiredShot> shots);

/// A few words on a slip of paper, beside their speaker's portrait.
void draw_speech(Frame& frame, Box box, std::string portrait, std::string words);

}  // namespace seabattle::ui
