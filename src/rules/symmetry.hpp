#pragma once

#include <algorithm>
#include <vector>

#include "rules/fleet.hpp"

namespace seabattle {

/// A way to turn or mirror a board onto itself.
struct Symmetry {
    bool flip_cols = false;
    bool flip_rows = false;
    bool transpose = false;

    [[nodiscard]] constexpr Cell apply(Cell cell, BoardSize size) const {
        const Cell flipped{flip_cols ? size.width - 1 - cell.col : cell.col,
                           flip_rows ? size.height - 1 - cell.row : cell.row};
        return transpose ? Cell{flipped.row, flipped.col} : flipped;
    }

    [[nodiscard]] constexpr CellSet apply(const CellSet& cells, BoardSize size) const {
        CellSet moved;
        for (const Cell cell : cells) {
            moved.insert(apply(cell, size));
        }
        return moved;
    }

    [[nodiscard]] Ship apply(const Ship& ship, BoardSize size) const {
        if (ship.is_bent()) {
            return Ship::on(apply(ship.cells(), size));
        }
        const Cell one_end = apply(ship.first(), size);
        const Cell other_end = apply(ship.last(), size);
        return {std::min(one_end, other_end), ship.length(),
                transpose ? turned(ship.heading()) : ship.heading()};
    }
};

inline Fleet transformed(const Rules& rules, const Fleet& fleet, const Symmetry& symmetry) {
    std::vector<Ship> ships = fleet.ships();
    for (Ship& ship : ships) {
        ship = symmetry.apply(ship, rules.size);
    }
    return {rules, std::move(ships), symmetry.apply(fleet.mines(), rules.size)};
}

/// Eight for a square board and four for any other, less those that move its land. The identity is
/// first.
inline std::vector<Symmetry> symmetries(const Rules& rules) {
    const BoardSize size = rules.size;
    std::vector<Symmetry> all(size.width == size.height ? 8 : 4);
    for (std::size_t bits = 0; bits < all.size(); ++bits) {
        all[bits] = {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
    }
    std::erase_if(
        all, [&](const Symmetry& each) { return each.apply(rules.sea(), size) != rules.sea(); });
    return all;
}

}  // namespace seabattle
