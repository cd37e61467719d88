#pragma once

#include <array>

#include "base/random.hpp"
#include "rules/fleet.hpp"

// Where the one-deckers go once the longer ships stand.
namespace seabattle::ai {

/// What lies around a cell: the free cells beside it and one, two and three steps off, whether it
/// is on the border or next to it, and the one-deckers two and three steps off.
using Surroundings = std::array<double, 8>;

/// A weight for each part of the surroundings. The one-deckers take these in turn.
using BoatWeights = std::array<Surroundings, 4>;

struct DrawnFleet {
    Fleet fleet;
    /// The surroundings that the one-deckers drew, less those to be expected: the gradient of the
    /// logarithm of this fleet's chance, which training needs.
    Surroundings gradient{};
};

/// Lifts the one-deckers and draws them one by one, each cell weighing exp(weight − danger). If
/// they run out of room, the fleet stays as it was.
DrawnFleet redraw_boats(const Rules& rules, const Fleet& fleet, const BoatWeights& weights,
                        const Grid<double>& danger, Random& random);

}  // namespace seabattle::ai
