#pragma once

#include <span>

#include "ui/battle/cast.hpp"
#include "ui/battle/playback.hpp"
#include "ui/board/coordinates.hpp"

// What stands around the two boards, in battle and after it.
namespace seabattle::ui {

inline constexpr Box kToolbar{1.5F, 0.5F, 7.3F, 1.2F};
inline constexpr Box kHeadline{9, 0.2F, 12, 1.8F};
inline constexpr Box kMenuCorner{23, 0.5F, 4.2F, 1.2F};
/// Under each side's own board.
inline constexpr BySide<Box> kPlayerPanels{{2.4F, 16.5F, 7.6F, 3}, {19.6F, 16.5F, 7.4F, 3}};
inline constexpr Box kLogPanel{10.3F, 16.5F, 8.6F, 3};

/// With a remark under it, if there is one.
void draw_headline(Frame& frame, Text headline, std::string remark);

/// The owner's name above a board, and the ships left below it.
void draw_fleet_summary(Frame& frame, const Strings& strings, const Cast& cast, Side owner,
                        const play::BoardView& view);

/// A portrait, with the shots fired so far and how many of them hit.
void draw_score(Frame& frame, const Strings& strings, const Cast& cast, Side side,
                const Observation& seen);

/// A computer's portrait and its three states, the present one marked.
void draw_states(Frame& frame, const Strings& strings, ai::Level level, Side side, ai::State state);

/// The last few shots in words, newest last. A salvo takes one line.
void draw_log(Frame& frame, const Strings& strings, const Cast& cast,
              const Coordinates& coordinates, std::span<const FiredShot> shots);

/// A few words on a slip of paper above a cell.
void draw_shout(Frame& frame, std::string words, const Box& cell);

/// Rings the shots of each side's latest turn.
void draw_last_shots(Frame& frame, const BySide<BoardLayout>& boards,
                     std::span<const FiredShot> shots);

}  // namespace seabattle::ui
