#pragma once

#include <vector>

#include "ai/stance.hpp"
#include "rules/random.hpp"

namespace seabattle::ai {

/// Any cell that is not yet marked.
std::vector<Cell> aim_as_cadet(const Observation& seen, int count, Random& random);

/// Steps through the automaton's states, but hunts as a beginner does: it pokes about beside its
/// misses, with no thought for the ships that are left. It only skips cells where none could lie.
std::vector<Cell> aim_as_sailor(const Observation& seen, int count, Random& random);

State sailor_state(const Observation& seen);

/// Keeps its longer ships off the border, as beginners do.
Fleet place_as_sailor(const Rules& rules, Random& random);

/// Any of the cells that the automaton's state offers.
std::vector<Cell> aim_as_captain(const Observation& seen, int count, Random& random);

}  // namespace seabattle::ai
