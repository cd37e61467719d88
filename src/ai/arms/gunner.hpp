#pragma once

#include <optional>

#include "ai/arms/worth.hpp"
#include "rules/arms.hpp"

namespace seabattle::ai {

/// A weapon's best strike in one position, in misses saved.
struct Prospect {
    Strike strike;
    double worth = 0;
    /// What the weapon is expected to save if it is kept for later, allowing for its loss.
    double if_kept = 0;

    [[nodiscard]] double gain() const { return worth - if_kept; }
};

/// Empty if the weapon has no charge, or no target. With dice, places of about equal worth are
/// drawn at random.
std::optional<Prospect> prospect_of(Weapon weapon, const Observation& seen, const Arms& arms,
                                    const StrikeWorth& worth, Random* dice = nullptr);

/// The weapon's only carrier may be the ship that is wounded.
inline bool is_last_chance(Weapon weapon, const Arms& arms) {
    return arms.wounded && arms.carriers[weapon] == 1;
}

/// How the two levels that count fleets use their weapons.
struct Gunner {
    /// At 0 it fires each weapon at once, at its best place.
    double patience = 1;

    static Gunner eager() { return {0}; }
    static Gunner patient() { return {}; }

    /// Empty if a plain shot is better.
    std::optional<Strike> operator()(const Observation& seen, const Arms& arms,
                                     Random& random) const;
    [[nodiscard]] std::optional<Prospect> choose(const Observation& seen, const Arms& arms,
                                                 const StrikeWorth& worth, Random* dice) const;
    [[nodiscard]] bool considers(Weapon weapon, const Observation& seen, const Arms& arms) const;
};

}  // namespace seabattle::ai
