#pragma once

#include <optional>
#include <span>

#include "base/random.hpp"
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

}  // namespace seabattle
