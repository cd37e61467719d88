#pragma once

#include <vector>

#include "rules/observation.hpp"
#include "rules/random.hpp"

namespace seabattle::ai {

/// Any cell that is not yet marked.
std::vector<Cell> aim_as_cadet(const Observation& seen, int count, Random& random);

/// Any of the cells that the automaton's state offers.
std::vector<Cell> aim_as_captain(const Observation& seen, int count, Random& random);

}  // namespace seabattle::ai
