#include "ui/placement/piece.hpp"

#include <algorithm>

namespace seabattle::ui {

std::vector<Piece::Kind> kinds_in(const Rules& rules) {
    std::vector<Piece::Kind> kinds(rules.fleet.size() + static_cast<std::size_t>(rules.mines),
                                   {.mine = true});
    std::ranges::transform(rules.fleet, kinds.begin(),
                           [](Length length) { return Piece::Kind{length}; });
    return kinds;
}

std::vector<Piece> pieces_of(const Fleet& fleet) {
    std::vector<Piece> pieces;
    for (const Ship& ship : fleet.ships()) {
        pieces.push_back({ship});
    }
    for (const Cell mine : fleet.mines()) {
        pieces.push_back({Ship::on({mine}), true});
    }
    return pieces;
}

std::vector<Ship> ships_among(std::span<const Piece> pieces) {
    std::vector<Ship> ships;
    for (const Piece& piece : pieces) {
        if (!piece.mine) {
            ships.push_back(piece.ship);
        }
    }
    return ships;
}

CellSet mines_among(std::span<const Piece> pieces) {
    CellSet mines;
    for (const Piece& piece : pieces) {
        if (piece.mine) {
            mines.insert(piece.ship.first());
        }
    }
    return mines;
}

}  // namespace seabattle::ui
