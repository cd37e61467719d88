#pragma once

#include <vector>

#include "rules/rules.hpp"
#include "ui/kit/draw/geometry.hpp"

namespace seabattle::ui {

/// A ship being drawn: the cells that a pen has passed, which are always joined side to side.
///
/// Going back rubs cells out. Turning aside from there brings them back as a branch, as in a T,
/// unless that would make the ship longer than `longest`. A straight ship runs from the start to
/// the pen, along the nearer axis.
class Sketch {
public:
    Sketch(const Rules& rules, Length longest, Cell start);

    [[nodiscard]] const CellSet& cells() const { return cells_; }
    /// What turning aside would bring back.
    [[nodiscard]] CellSet spare() const;
    [[nodiscard]] Cell start() const { return path_.front(); }
    [[nodiscard]] Cell tip() const { return path_.back(); }

    /// Through every cell on the way, and no farther than the board's edge. `point` is in squares
    /// from the board's corner.
    void lead_to(Point point);
    void lead_to(Cell cell);
    /// False, and does nothing, if that would bend a ship that must be straight.
    bool step(Step step);

private:
    void rule_to(Point point);
    void follow(Point point);
    void enter(Cell cell);

    BoardSize size_;
    Hull hull_;
    Length longest_;
    /// From the start to the pen, without the branches.
    std::vector<Cell> path_;
    CellSet cells_;
    /// Since the pen last went forward.
    CellSet rubbed_out_;
    Point point_;
};

}  // namespace seabattle::ui
