#include "ui/kit/draw/board_layout.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::ui {

BoardLayout BoardLayout::within(const Box& slot, BoardSize size) {
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    const float square = std::min(slot.w / width, slot.h / height);
    return {size, slot.centre() - Point{width, height} * (square / 2), square};
}

Box BoardLayout::bounds() const {
    return {origin.x, origin.y, square * static_cast<float>(size.width),
            square * static_cast<float>(size.height)};
}

Box BoardLayout::box(Cell cell) const {
    return {origin.x + square * static_cast<float>(cell.col),
            origin.y + square * static_cast<float>(cell.row), square, square};
}

std::optional<Cell> BoardLayout::cell_at(Point point) const {
    const Cell cell{static_cast<int>(std::floor((point.x - origin.x) / square)),
                    static_cast<int>(std::floor((point.y - origin.y) / square))};
    return size.contains(cell) ? std::optional{cell} : std::nullopt;
}

void BoardLayout::rule(Paper& paper) const {
    paper.square = square;
    paper.crossing = origin;
}

}  // namespace seabattle::ui
