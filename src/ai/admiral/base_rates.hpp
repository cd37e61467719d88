#pragma once

#include <vector>

#include "ai/census.hpp"

namespace seabattle::ai {

/// Every place on an empty board, with about the chance that one given ship of its length lies
/// there in a uniform fleet. A habit is a departure from these rates. Sorted by length.
std::vector<Placement> base_rates(const Rules& rules);

}  // namespace seabattle::ai
