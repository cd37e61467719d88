#pragma once

#include "ai/odds.hpp"

namespace seabattle::ai {

/// What Admiral makes of a position against a stranger, without the dice that vary its play.
struct Evaluation {
    /// As odds() gives them.
    Grid<double> odds;
    /// Admiral's score for each unmarked cell, from 0 (no ship can be there) to 1 (its choice).
    /// It weighs what a shot reveals and clears, so it is not in the order of the odds.
    Grid<double> scores;
    /// The cells that its state would choose among. Empty once the fleet is sunk.
    CellSet targets;
};

/// `random` only drives the sampler.
Evaluation evaluate(const Observation& seen, Effort effort, Random& random);

}  // namespace seabattle::ai
