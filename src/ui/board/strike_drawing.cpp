#include "ui/board/strike_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace seabattle::ui {
namespace {

void draw_rim(Frame& frame, const BoardLayout& board, const CellSet& cells, Colour colour,
              float width) {
    for (const Cell cell : cells) {
        const Box box = board.box(cell);
        for (const Step side : kSides) {
            const Point out{static_cast<float>(side.cols), static_cast<float>(side.rows)};
            const Point middle = box.centre() + out * (box.w / 2);
            const Point along = Point{out.y, out.x} * (box.w / 2);
            if (!board.size.contains(cell + side) || !cells.contains(cell + side)) {
                frame.add(Stroke{middle - along, middle + along, colour, width});
            }
        }
    }
}

CellSet cells_of(const Strike& strike, const Rules& rules) {
    CellSet cells;
    for (const Cell cell : pattern_of(strike, rules)) {
        cells.insert(cell);
    }
    return cells;
}

}  // namespace

void draw_pattern(Frame& frame, const BoardLayout& board, const Observation& seen,
                  const Strike& strike, Colour colour) {
    const CellSet cells = cells_of(strike, seen.rules());
    for (const Cell cell : cells& seen.unmarked()) {
        frame.add(Fill{board.box(cell), colour, 0.2F});
    }
    draw_rim(frame, board, cells, colour, 0.09F);
    if (strike.weapon == Weapon::torpedo) {
        frame.add(Sprite{fmt::format("torpedo-{}", kBearingWords.name(strike.bearing)),
                         board.box(strike.cell), colour});
    }
}

void draw_echoes(Frame& frame, const BoardLayout& board, const Observation& seen) {
    for (const auto& [answers, strike, echo, ripe] : seen.uses()) {
        if (strike.weapon != Weapon::radar) {
            continue;
        }
        const int unhit = echo.decks - (echo.cells & seen.hits()).size();
        const bool open = unhit > 0;
        const Colour colour = open ? Colour::green : Colour::pencil;
        for (const Cell cell : open ? echo.cells& seen.unmarked() : CellSet{}) {
            frame.add(Fill{board.box(cell), Colour::green, 0.14F});
        }
        draw_rim(frame, board, CellSet{strike.cell}.with_neighbours() & seen.rules().board(),
                 colour, open ? 0.07F : 0.04F);
        // On a corner of the middle cell, where it hides no mark.
        const Box middle = board.box(strike.cell);
        const Point corner{strike.cell.col == 0 ? middle.right() : middle.x,
                           strike.cell.row == 0 ? middle.bottom() : middle.y};
        const float size = std::clamp(0.6F * board.square, 0.5F, 0.7F);
        const Box badge = Box::around(corner, 0.9F * size, 1.05F * size);
        frame.add(Fill{badge, colour});
        frame.add(Text{std::to_string(unhit),
                       badge.inset(-0.15F),
                       {Face::print, size},
                       Align::centre,
                       Colour::paper,
                       false});
    }
}

}  // namespace seabattle::ui
