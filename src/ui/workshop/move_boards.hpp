#pragma once

#include <string>

#include "review/demonstration.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// On a tall page, against 1 for the other board: it has coordinates and figures to show.
inline constexpr float kShareOfKnownBoard = 1.8F;

struct MoveBoards {
    /// The board as its answers have it, with no fleet.
    const game::BoardView& known;
    const review::Move& move;
    /// The cells on offer and the choice are shown.
    bool open = true;
    /// In * and ~.
    bool as_text = false;
    /// The name of whoever fires.
    std::string shooter;
};

/// What the computer knows, beside where the ships are. What it refers to must outlive it.
lay::Node move_boards(const Ambient& ambient, const MoveBoards& boards);

}  // namespace seabattle::ui
