#pragma once

#include "ai/admiral/prior.hpp"
#include "ai/automaton.hpp"

namespace seabattle::ai {

/// Admiral's reading of one position.
struct Belief {
    Belief(const Observation& seen, const Prior& prior, const Census& census);

    /// How many fleets fit the answers.
    double fleets = 0;
    /// The chance of a deck in each cell, with all those fleets equally likely.
    Grid<double> uniform;
    /// The census's placements, with Admiral's own chances.
    std::vector<Placement> placements;
    /// See Prior::familiarity().
    double familiarity = 0;
    /// The unmarked cells where some fleet has a deck.
    CellSet live;
    Automaton automaton;
};

}  // namespace seabattle::ai
