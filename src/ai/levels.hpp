#pragma once

#include "ai/decision.hpp"
#include "base/random.hpp"

// How the levels that count no chances choose among the automaton's targets. Each fires at up to
// `count` cells, and leaves the reason to its caller.
namespace seabattle::ai {

/// Any cell that it has not fired at, proven water too.
Decision decide_as_parrot(const Observation& seen, int count, Random& random);

/// Any cell that is not yet marked.
Decision decide_as_cadet(const Observation& seen, int count, Random& random);

/// Hunts as a beginner does: it pokes about beside its misses, with no thought for the ships that
/// are left. It only skips cells where none could lie.
Decision decide_as_sailor(const Observation& seen, int count, Random& random);

/// Hunts wherever the longest ship afloat fits.
Decision decide_as_captain(const Observation& seen, int count, Random& random);

/// Keeps its longer ships off the border, as beginners do. Under miss=near that is no mistake, so
/// there it huddles them.
Fleet place_as_sailor(const Rules& rules, Random& random);

}  // namespace seabattle::ai
