#pragma once

#include "ai/automaton.hpp"

namespace seabattle::ai {

/// A state, and the cells that it chooses among.
struct Stance {
    State state = State::hunt;
    CellSet candidates;
};

/// The automaton's states for a level that sees further than the chart. It keeps to the `live`
/// cells, where it thinks a deck possible, and so drops a lead that it knows to be false.
Stance stance_of(const Chart& chart, const CellSet& live);

}  // namespace seabattle::ai
