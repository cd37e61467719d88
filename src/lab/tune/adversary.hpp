#pragma once

#include <array>

#include "ai/admiral/belief.hpp"
#include "lab/attack/place_costs.hpp"

// A hider that studies the policy while it is being trained, and favours the places that cost it
// most. Its fleets are never played: the policy is paid directly for what a shot would gain against
// them. A hider that must be played lags behind the policy, which then learns to exploit the lag.
namespace seabattle::tune {

/// How much likelier than usual the hider finds each place: by length, heading and first cell.
using Tilt = std::array<std::array<Grid<float>, 2>, Length::kMaxDecks + 1>;

/// A softmax of the costs; `temperature` is in shots.
Tilt tilt_for(const attack::PlaceCosts& costs, const Fleet& fleet, double temperature);

/// The shots that firing at each cell gains because of the tilt.
Grid<float> gains_from(const Tilt& tilt, const Observation& seen, const ai::Belief& belief);

}  // namespace seabattle::tune
