#pragma once

#include "ai/admiral/belief.hpp"

namespace seabattle::ai {

/// A ship that a shot on its way to `cell` will find anyway is worth little to the rest of the
/// salvo, so this lowers the chances of the unhit ships there.
void discount_found_ships(std::span<Placement> placements, const Observation& seen, Cell cell);

/// Allows for a shot that is on its way to `cell` and not yet answered, and sets the automaton for
/// the next shot of the same salvo.
void allow_for_shot(Belief& belief, const Observation& seen, Cell cell, double worth_a_chase);

}  // namespace seabattle::ai
