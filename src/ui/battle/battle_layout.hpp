#pragma once

#include "game/side.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// Where things go around the two boards, in battle and after it.
struct BattleLayout {
    struct Place {
        BoardLayout board;
        /// A small board has no room for its coordinates.
        bool small = false;
        /// The owner's name, and how many ships are afloat.
        Box caption;
        /// Empty where there is no room.
        Box ship_list;
    };

    /// By whose fleet is on the board.
    BySide<Place> places;
    /// Each side's portrait and its figures. Empty where there is no room.
    BySide<Box> panels;
    /// The last shots in words, or the buttons that take their place.
    Box log;
    /// A column of up to three buttons for answers.
    Box answers;
    Box toolbar;
    Box headline;
    Box menu;
    /// One board is large and the other small, and Fire takes the headline's place.
    bool stacked = false;
};

/// On a tall or a low page the board of `in_play` is large, and the other small.
BattleLayout lay_out_battle(const Page& page, BoardSize size, Side in_play);

}  // namespace seabattle::ui
