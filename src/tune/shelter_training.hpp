#pragma once

#include <functional>

#include "ai/admiral/shelter.hpp"
#include "tune/training.hpp"

namespace seabattle::tune {

/// Learns where Admiral's one-deckers outlast both a careless and a careful search. `par` is the
/// shots that Admiral itself usually needs under the trial's rules. Calls `report` now and then
/// with the number of fleets tried, and the shots that they cost each search.
ai::Instincts train_instincts(const Trial& trial, double par,
                              const std::function<void(int, const Scoreboard&)>& report);

}  // namespace seabattle::tune
