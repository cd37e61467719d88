#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "rules/fleet_sweep.hpp"
#include "rules/observation.hpp"

namespace seabattle {

/// How many partial fleets a search may try. Counted in steps, not time, so that it replays.
enum class SearchSteps : int {};

inline constexpr SearchSteps kQuickSearch{20'000};
inline constexpr SearchSteps kThoroughSearch{600'000};

struct SearchResult {
    std::optional<Fleet> fleet;
    /// With no fleet: true if there is none, false if the search ran out of steps.
    bool proved_impossible = false;
};

/// Backtracks for a fleet that fits the answers and holds the `fixed` ships, which must be legal
/// together. The fleet is random, but not uniformly so.
SearchResult search_fleet(const Observation& seen, std::span<const Ship> fixed, Random& random,
                          SearchSteps limit);

// The rest may take a good part of a second, so keep it off the frame's thread.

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
