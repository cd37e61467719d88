#pragma once

#include "ai/admiral/belief.hpp"

namespace seabattle::ai {

/// Allows for a shot that is on its way to `cell` and not yet answered, and sets the automaton for
/// the next shot of the same salvo. A ship that the salvo will find anyway is worth little more.
void allow_for_shot(Belief& belief, const Observation& seen, Cell cell);

}  // namespace seabattle::ai
