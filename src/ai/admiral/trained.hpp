#pragma once

#include "ai/admiral/network.hpp"
#include "rules/rules.hpp"

namespace seabattle::ai {

/// The network that was trained for these rules, if any was. On boards and fleets that they have
/// not met, the networks do worse than the likeliest cell.
const Network* network_for(const Rules& rules);

}  // namespace seabattle::ai
