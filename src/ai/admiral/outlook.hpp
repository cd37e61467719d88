#pragma once

#include "ai/admiral/prejudice.hpp"
#include "ai/stance.hpp"

namespace seabattle::ai {

/// Admiral's reading of one position.
struct Outlook {
    Outlook(const Observation& seen, const Prejudice& prejudice, const Census& census);

    /// How many fleets fit the answers.
    double fleets = 0;
    /// The chance of a deck in each cell, with all those fleets equally likely.
    Grid<double> uniform;
    /// The census's prospects, with Admiral's own chances.
    std::vector<Prospect> prospects;
    /// See Prejudice::familiarity().
    double familiarity = 0;
    /// The unmarked cells where some fleet has a deck. Empty if no fleet was found.
    CellSet live;
    Stance stance;
};

}  // namespace seabattle::ai
