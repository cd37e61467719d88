#pragma once

#include <cstdint>
#include <optional>

#include "game/side.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// A tall page shows one of these at a time, and a wide one both.
enum class ReviewTab : std::uint8_t { shots, summary };

struct ReviewLayout {
    struct Shots {
        BoardLayout board;
        Box legend;
        Box note;
        Box figures;
        Box ships;
    };
    struct Summary {
        /// Says what the marks of the grades mean, where there is no pointer to ask with.
        std::optional<Box> key;
        Box graph_caption;
        Box graph;
        Box costliest_caption;
        Box first_costliest;
        Box placement;
    };

    Box why;
    BySide<Box> sides;
    Box stepper;
    std::optional<Box> retry;
    std::optional<Box> tabs;
    std::optional<Shots> shots;
    std::optional<Summary> summary;
};

ReviewLayout lay_out_review(const Page& page, BoardSize size, ReviewTab tab);

}  // namespace seabattle::ui
