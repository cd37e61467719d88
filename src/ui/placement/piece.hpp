#pragma once

#include <span>
#include <vector>

#include "rules/fleet.hpp"

namespace seabattle::ui {

/// A ship, or a mine, which is placed as a one-decker is.
struct Piece {
    /// What tells pieces apart in the dock.
    struct Kind {
        Length length;
        bool mine = false;

        bool operator==(const Kind&) const = default;
    };

    Ship ship;
    bool mine = false;

    [[nodiscard]] Kind kind() const { return {ship.length(), mine}; }
    bool operator==(const Piece&) const = default;
};

/// All that a side places: the longest ship first, and the mines last.
std::vector<Piece::Kind> kinds_in(const Rules& rules);
std::vector<Piece> pieces_of(const Fleet& fleet);
std::vector<Ship> ships_among(std::span<const Piece> pieces);
CellSet mines_among(std::span<const Piece> pieces);

}  // namespace seabattle::ui
