#pragma once

#include <functional>

#include "rules/fleet.hpp"
#include "rules/random.hpp"

// Two ways to lay out a fleet with a purpose. Both work for any rules that fit.
namespace seabattle::ai {

/// The board without its border.
CellSet inland(BoardSize size);

/// The cells left for one-deckers once the longer ships stand.
CellSet room_for_boats(const Rules& rules, const Fleet& fleet);

/// Whether a ship lies where its owner likes it.
using Liking = std::function<bool(const Ship&)>;

/// Longest first, each ship uniform among the liked positions left (all, with no liking). If that
/// keeps failing, a ship with no liked position takes any.
Fleet sequential_fleet(const Rules& rules, const Liking& liking, Random& random);

/// What annealing aims for: a fleet weighs exp(packing × room − the exposure of its decks).
struct Taste {
    /// For each cell that the longer ships leave to the one-deckers.
    double packing = 0;
    Grid<double> ship_exposure;
    Grid<double> boat_exposure;
    /// How many moves each longer ship is offered.
    int moves = 1000;
};

/// Anneals the longer ships, then draws the one-deckers in the room that is left.
Fleet annealed_fleet(const Rules& rules, const Taste& taste, Random& random);

}  // namespace seabattle::ai
