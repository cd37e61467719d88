#pragma once

#include "ai/evaluation.hpp"

// What the answers so far say about each cell. All of it is a pure function of an Observation.
namespace seabattle::review {

/// The chance of a deck in each cell not yet fired at, with every fleet that fits the answers
/// taken as equally likely; zero elsewhere.
using HeatMap = Grid<double>;

struct Assessment {
    HeatMap heat;
    ai::Evaluation evaluation;
    /// The ships fit so tightly that sampling finds too few fleets, and both are only guesses.
    bool rough = false;
};

Assessment assess(const Observation& seen);
/// The same, and quicker for many positions under one set of rules.
Assessment assess(const Observation& seen, const ai::Evaluation::Judge& judge);

/// The highest of the values in `cells`, which must not be empty; the first among equals.
Cell peak_of(const Grid<double>& values, const CellSet& cells);

/// On an empty board mirrored cells are equal, and averaging them keeps noise from saying
/// otherwise. Any other position's values come back as they are.
Grid<double> evened(const Observation& seen, const Grid<double>& values);

}  // namespace seabattle::review
