#pragma once

#include "rules/ship.hpp"

namespace seabattle::ui {

/// A ship's shape, and the deck that it is held by.
class Grip {
public:
    /// `deck` is one of its cells, and it lies on the largest board.
    Grip(const Ship& ship, Cell deck);

    /// In the top left corner of a board.
    [[nodiscard]] const Ship& shape() const { return shape_; }
    [[nodiscard]] Cell deck() const { return deck_; }
    /// With that deck on `cell`, slid inside the board if it can be.
    [[nodiscard]] Ship over(Cell cell, BoardSize size) const;

    /// Turning again and again goes through every rotation, and then those of the mirror image.
    [[nodiscard]] Grip turned() const;
    /// False for a shape that is the same every way round.
    [[nodiscard]] bool turns() const { return turned().shape_ != shape_; }

private:
    Ship shape_;
    Cell deck_;
};

}  // namespace seabattle::ui
