#pragma once

#include <array>

#include "rules/fleet.hpp"
#include "rules/random.hpp"

// Where the one-deckers go once the longer ships stand.
namespace seabattle::ai {

/// What lies around a cell: the free cells beside it and one, two and three steps off, whether it
/// is on the border or next to it, and the one-deckers two and three steps off.
using Surroundings = std::array<double, 8>;

/// How much a one-decker likes each part of its surroundings. The one-deckers take these in turn.
using Instincts = std::array<Surroundings, 4>;

struct Shelter {
    Fleet fleet;
    /// For each instinct: the surroundings that were drawn, less those to be expected. Training
    /// needs it, since it is the slope of the logarithm of this fleet's chance.
    Instincts surprise{};
};

/// Lifts the one-deckers and draws them one by one, each cell weighing exp(liking − exposure). If
/// they run out of room, the fleet stays as it was.
Shelter shelter_boats(const Rules& rules, const Fleet& fleet, const Instincts& instincts,
                      const Grid<double>& exposure, Random& random);

}  // namespace seabattle::ai
