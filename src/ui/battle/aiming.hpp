#pragma once

#include <optional>
#include <vector>

#include "ui/arms/weapon_hand.hpp"
#include "ui/battle/assistant.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// One person's aim at the other board: the sight, the cells picked for a volley, the weapon in
/// hand, and the help that they have asked for.
class Aiming {
public:
    explicit Aiming(BoardSize size)
        : size_(size), cell_{(size.width - 1) / 2, (size.height - 1) / 2} {}

    /// Empty while the pointer is off the board and the keys have not been used.
    [[nodiscard]] std::optional<Cell> sight() const;
    void point_at(std::optional<Cell> cell);
    void move(Step step);
    /// Brings the sight back where it last was, and returns its cell.
    Cell reveal();
    /// Leaves the sight on the cell picked last, or hides it.
    void rest() { point_at(picked_.empty() ? std::nullopt : std::optional{picked_.back()}); }

    /// Adds the cell to the volley, or takes it out again.
    void pick(Cell cell);
    /// After a pick of a hinted cell, moves the sight to the next one.
    void follow_hint(const Observation& seen);
    [[nodiscard]] const std::vector<Cell>& picked() const { return picked_; }
    std::vector<Cell> take_volley();

    /// The sight's bands and the heat map, to go under the marks.
    void draw_under(Frame& frame, const BoardLayout& layout, const Observation& seen,
                    bool on_turn) const;
    /// `blank` holds the cells that may be fired at.
    void draw_over(Frame& frame, const BoardLayout& layout, const Observation& seen,
                   const CellSet& blank) const;

    Assistant assistant;
    WeaponHand hand;

private:
    BoardSize size_;
    Cell cell_;
    bool shown_ = false;
    std::vector<Cell> picked_;
};

}  // namespace seabattle::ui
