#pragma once

#include "ai/admiral/boats.hpp"
#include "ai/layouts.hpp"
#include "ai/memory.hpp"

namespace seabattle::ai {

/// A distribution over fleets, in natural logarithms of weight.
struct PlacementWeights {
    /// For each cell that the longer ships leave free.
    double packing = 0;
    /// For a longer ship, by site_of().
    std::array<double, kSiteKinds> sites{};
    BoatWeights boats{};
};

/// Each deck loses the `danger` of its cell.
DrawnFleet draw_placement(const Rules& rules, const PlacementWeights& weights,
                          const Grid<double>& danger, Random& random);

/// Guarded, unless the games in `memory` have earned the risk of packing tightly and keeping away
/// from where this opponent fires early.
Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random);

}  // namespace seabattle::ai
