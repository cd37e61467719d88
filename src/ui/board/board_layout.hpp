#pragma once

#include <optional>

#include "match/side.hpp"
#include "rules/ship.hpp"
#include "ui/draw/frame.hpp"

namespace seabattle::ui {

/// Where one board lies on the page.
struct BoardLayout {
    BoardSize size;
    Point origin;
    float square = 1;

    /// The largest board that fits, in the middle of `slot`.
    static BoardLayout within(const Box& slot, BoardSize size);

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] Box box(Cell cell) const;
    [[nodiscard]] Box box(const Ship& ship) const;
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;
    /// Rules the paper so that the board sits exactly on its squares.
    void rule(Paper& paper) const;
};

/// The places of the two boards, by owner. Names go above them and ship lists below.
inline constexpr BySide<Box> kBoardSlots{{3, 4, 10, 10}, {16, 4, 10, 10}};

/// Both boards in their slots, on the same squares.
BySide<BoardLayout> facing_boards(BoardSize size);

}  // namespace seabattle::ui
