#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "rules/fleet.hpp"

// Two ways to lay out a fleet with a purpose. Both work for any rules that fit and have no mines;
// see with_mines().
namespace seabattle::ai {

/// How many cells lie between a cell and the border.
constexpr int depth_of(Cell cell, BoardSize size) {
    return std::min(std::min(cell.col, size.width - 1 - cell.col),
                    std::min(cell.row, size.height - 1 - cell.row));
}

inline int depth_of(const Ship& ship, BoardSize size) {
    return std::min(depth_of(ship.top_left(), size), depth_of(ship.bottom_right(), size));
}

/// How many cells lie between a ship and the nearest border: off its side, and off its end. A
/// one-decker's side is toward the nearer of the two.
struct Offing {
    int side = 0;
    int end = 0;
};

Offing offing_of(const Ship& ship, BoardSize size);

/// Sorts places by how far the ship's side and its nearer end are from the border, each up to two
/// cells, and by its length: up to two decks, three, or more.
inline constexpr std::size_t kSiteKinds = 27;
std::size_t site_of(const Ship& ship, BoardSize size);

/// The board without its border.
CellSet inland(BoardSize size);

/// The cells left for the ships of up to `boat` decks, once the longer ones stand.
CellSet room_for_boats(const Rules& rules, const Fleet& fleet, Length boat = Length{1});

/// Whether a ship lies where its owner likes it.
using Habit = std::function<bool(const Ship&)>;

/// Picks one of the free places for a ship, which it may reorder, or gives up.
using PlacePicker = std::function<std::optional<Ship>(std::vector<Ship>& places)>;

/// Adds the rest of the fleet to its `longest` ships, longest first. Empty if one finds no place.
std::optional<std::vector<Ship>> lay_in_sequence(const Rules& rules, std::vector<Ship> longest,
                                                 const PlacePicker& pick);

/// Longest first, each ship uniform among the liked positions left (all, with no habit). If that
/// keeps failing, a ship with no liked position takes any.
Fleet sequential_fleet(const Rules& rules, const Habit& habit, Random& random);

/// What annealing aims for: a fleet weighs exp(packing × room + the weights of its longer ships).
struct Annealing {
    /// For each cell that the longer ships leave to the one-deckers.
    double packing = 0;
    /// With none, every place weighs 0.
    std::function<double(const Ship&)> weight_of;
    /// How many moves each longer ship is offered.
    int moves = 1000;
};

/// For Annealing::weight_of: each deck loses the value of its cell.
std::function<double(const Ship&)> shunning(const Grid<double>& cells);

/// Anneals the longer ships, then draws the one-deckers uniformly in the room that is left.
Fleet annealed_fleet(const Rules& rules, const Annealing& annealing, Random& random);

}  // namespace seabattle::ai
