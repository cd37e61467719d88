#include "ui/battle/gunsight.hpp"

#include "ui/steering.hpp"

namespace seabattle::ui {

std::optional<Cell> Gunsight::cell() const {
    return shown_ ? std::optional{cell_} : std::nullopt;
}

void Gunsight::point_at(std::optional<Cell> cell) {
    shown_ = cell.has_value();
    cell_ = cell.value_or(cell_);
}

void Gunsight::move(Step step) {
    point_at(clamped(cell_ + step, size_));
}

Cell Gunsight::reveal() {
    shown_ = true;
    return cell_;
}

void Gunsight::pick(Cell cell) {
    if (std::erase(picked_, cell) == 0) {
        picked_.push_back(cell);
    }
}

void Gunsight::draw_guides(Frame& frame, const BoardLayout& layout) const {
    if (shown_) {
        const Box box = layout.box(cell_);
        const Box board = layout.bounds();
        frame.add(Fill{{board.x, box.y, board.w, box.h}, Colour::marker, 0.28F});
        frame.add(Fill{{box.x, board.y, box.w, board.h}, Colour::marker, 0.28F});
    }
}

void Gunsight::draw(Frame& frame, const BoardLayout& layout, const CellSet& blank) const {
    for (const Cell cell : picked_) {
        frame.add(Fill{layout.box(cell), Colour::marker, 0.7F});
        frame.add(Sprite{"aim", layout.box(cell), Colour::red});
    }
    if (shown_) {
        frame.add(Sprite{"aim", layout.box(cell_).scaled(1.2F),
                         blank.contains(cell_) ? Colour::red : Colour::pencil});
    }
}

}  // namespace seabattle::ui
