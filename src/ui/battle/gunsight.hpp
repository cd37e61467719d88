#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/observation.hpp"
#include "ui/board/board_layout.hpp"

namespace seabattle::ui {

/// One person's aim at the other board: the sight, the cells picked for a salvo, and their own
/// pencil notes.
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

    /// Adds the cell to the salvo, or takes it out again. Returns the salvo once it has `size`
    /// cells.
    std::optional<std::vector<Cell>> pick(Cell cell, int size);
    [[nodiscard]] int picked() const { return static_cast<int>(picked_.size()); }
    /// Steps the cell's note through water, ship and none.
    void pencil(Cell cell);

    void draw_notes(Frame& frame, const BoardLayout& layout, const CellSet& blank) const;
    /// `blank` holds the cells that may be fired at.
    void draw_sight(Frame& frame, const BoardLayout& layout, const CellSet& blank) const;

private:
    enum class Note : std::uint8_t { none, water, ship };

    BoardSize size_;
    Cell cell_;
    bool shown_ = false;
    std::vector<Cell> picked_;
    Grid<Note> notes_;
};

}  // namespace seabattle::ui
