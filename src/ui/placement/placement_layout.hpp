#pragma once

#include <vector>

#include "rules/rules.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

struct PlacementLayout {
    BoardLayout board;
    Box dock;
    /// In the dock, one for each ship of the fleet.
    std::vector<Box> berths;
    Box turn;
    Box random;
    Box clear;
    Box judge;
    Box keep;
    Box favourites;
    Box advice;
    /// What the opponent remembers.
    Box memory;
    /// These two are empty on a tall or a low page.
    Box dock_title;
    Box keys;
};

PlacementLayout lay_out_placement(const Page& page, const Rules& rules, bool with_memory);

}  // namespace seabattle::ui
