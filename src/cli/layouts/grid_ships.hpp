#pragma once

#include "cli/layouts/grid.hpp"
#include "rules/fleet.hpp"

namespace seabattle::cli {

/// Throws BadInput if the decks make no legal fleet, or, where ships may touch, more than one.
Fleet fleet_in_grid(const DeckGrid& grid, const Rules& rules);

}  // namespace seabattle::cli
