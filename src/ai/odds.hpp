#pragma once

#include "ai/census.hpp"

namespace seabattle::ai {

/// Enough for odds that are shown to two decimal places.
inline constexpr Effort kOddsEffort{20'000};

/// The chance of a deck in each cell, with every legal fleet that fits the answers equally likely;
/// 1 for a hit. Exact when few fleets remain. If no fleet is found, the decks still missing are
/// spread evenly over the unmarked cells.
Grid<double> odds(const Observation& seen, Effort effort, Random& random);

/// The same, from a census of `seen`.
Grid<double> odds(const Observation& seen, const Census& census);

}  // namespace seabattle::ai
