#pragma once

#include <optional>

#include "base/random.hpp"
#include "rules/arms.hpp"

// How the levels that count no chances use their weapons: early, and without much thought. Each
// gives nothing if it would rather fire a plain shot.
namespace seabattle::ai {

/// Whenever the fancy takes it, and anywhere.
std::optional<Strike> strike_as_parrot(const Observation& seen, const Arms& arms, Random& random);

/// All of them at once, at anything that is not marked.
std::optional<Strike> strike_as_cadet(const Observation& seen, const Arms& arms, Random& random);

/// Soon, but not while it has a lead, at any place where a ship can be.
std::optional<Strike> strike_as_sailor(const Observation& seen, const Arms& arms, Random& random);

/// As soon as it has no lead, the largest ship's first, at the better of two places.
std::optional<Strike> strike_as_captain(const Observation& seen, const Arms& arms, Random& random);

}  // namespace seabattle::ai
