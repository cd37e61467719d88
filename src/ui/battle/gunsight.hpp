#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "ui/board/board_layout.hpp"

namespace seabattle::ui {

/// One person's aim at the other board: the sight, and the cells picked for a salvo.
class Gunsight {
public:
    explicit Gunsight(BoardSize size)
        : size_(size), cell_{(size.width - 1) / 2, (size.height - 1) / 2} {}

    /// Empty while the pointer is off the board and the keys have not been used.
    [[nodiscard]] std::optional<Cell> cell() const;
    void point_at(std::optional<Cell> cell);
    void move(Step step);
    /// Brings the sight back where it last was, and returns its cell.
    Cell reveal();

    /// Adds the cell to the salvo, or takes it out again.
    void pick(Cell cell);
    [[nodiscard]] int picked() const { return static_cast<int>(picked_.size()); }
    std::vector<Cell> take_salvo() { return std::exchange(picked_, {}); }

    /// Bands along the row and the column of the sight, to go under the marks.
    void draw_guides(Frame& frame, const BoardLayout& layout) const;
    /// `blank` holds the cells that may be fired at.
    void draw(Frame& frame, const BoardLayout& layout, const CellSet& blank) const;

private:
    BoardSize size_;
    Cell cell_;
    bool shown_ = false;
    std::vector<Cell> picked_;
};

}  // namespace seabattle::ui
