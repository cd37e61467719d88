#pragma once

#include <algorithm>
#include <optional>

#include "base/cell.hpp"
#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// Where one board lies on the page.
struct BoardLayout {
    BoardSize size;
    Point origin;
    float square = 1;

    bool operator==(const BoardLayout&) const = default;

    /// The largest board that fits, in the middle of `slot`.
    static BoardLayout within(const Box& slot, BoardSize size);

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Box box(Cell cell) const;
    /// Of the rectangle round a ship.
    template <typename Run>
        requires requires(const Run& run) { run.bottom_right(); }
    [[nodiscard]] Box box(const Run& run) const {
        const Box first = box(run.top_left());
        const Box last = box(run.bottom_right());
        return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
    }
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;
    /// Rules the paper so that the board sits exactly on its squares.
    void rule(Paper& paper) const;
};

/// The cell of the board that is nearest to this one.
constexpr Cell clamped(Cell cell, BoardSize size) {
    return {std::clamp(cell.col, 0, size.width - 1), std::clamp(cell.row, 0, size.height - 1)};
}

}  // namespace seabattle::ui
