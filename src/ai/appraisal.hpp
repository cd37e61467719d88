#pragma once

#include "ai/odds.hpp"

namespace seabattle::ai {

/// What Admiral makes of a position against a stranger, without the dice that vary its play.
struct Appraisal {
    /// As odds() gives them.
    Grid<double> odds;
    /// Admiral's liking for each unmarked cell, from 0 (no ship can be there) to 1 (its choice).
    /// It weighs what a shot reveals and clears, so it is not in the order of the odds.
    Grid<double> scores;
    /// The cells that its state would choose among. Empty once the fleet is sunk.
    CellSet candidates;
    /// The candidate with the highest score.
    Cell best;
};

/// `random` only drives the sampler.
Appraisal appraise(const Observation& seen, Effort effort, Random& random);

}  // namespace seabattle::ai
