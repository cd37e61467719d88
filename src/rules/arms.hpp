#pragma once

#include <span>

#include "rules/observation.hpp"

namespace seabattle {

/// The weapons that one side has left. All of this is public.
struct Arms {
    /// None once the last ship of the class has sunk.
    ByWeapon<int> charges;
    /// The ships afloat that carry each.
    ByWeapon<int> carriers;
    /// One of its ships has been found, and is not yet sunk.
    bool wounded = false;

    [[nodiscard]] bool any() const { return charges != ByWeapon<int>{}; }
    bool operator==(const Arms&) const = default;
};

/// Of the side that has `seen` the other's board, and has these ships, with so many decks that are
/// neither hit nor named.
Arms arms_of(const Observation& seen, std::span<const Length> afloat, int unknown_decks);
/// Likewise, when its own board has given the `incoming` answers.
inline Arms arms_of(const Observation& seen, const Observation& incoming) {
    return arms_of(seen, incoming.afloat(), incoming.unknown_decks());
}

/// Throws BadInput unless one who has these arms, and has seen this, may make the strike.
void check_strike(const Observation& seen, const Arms& arms, const Strike& strike);

/// The fleet's true answers.
Findings strike_at(const Fleet& fleet, const Observation& seen, const Strike& strike);

}  // namespace seabattle
