#pragma once

#include <cstddef>
#include <vector>

#include "rules/fleet_sweep.hpp"
#include "rules/observation.hpp"

// Which answers a legal fleet could give. Each of these may take a good part of a second, so keep
// them off the frame's thread.
namespace seabattle {

/// Whether some legal fleet gives all these answers. Under a preset with straight ships and no open
/// `near` or echo it is never unknown; otherwise the effort is bounded.
Possibility possibility_of(const Observation& seen);

/// Observation::record(), which also refuses an answer that no fleet could give. It is for a new
/// answer: a stored one may have been accepted by a weaker check.
void record_checked(Observation& seen, const Shot& shot);
void record_checked_findings(Observation& seen, const Findings& findings);
void record_checked_naming(Observation& seen, Cell deck);

/// The answers to a shot at `cell` that record_checked() accepts: the misses, hit, then the
/// sinkings, longest first. None at a dead end.
std::vector<Answer> possible_answers(const Observation& seen, Cell cell, bool by_weapon = false);
/// Likewise for a radar, from the least.
std::vector<int> possible_counts(const Observation& seen, const Strike& radar);

/// How many of the answers, from the first, some fleet is known to give.
std::size_t possible_prefix(const Observation& seen);

}  // namespace seabattle
