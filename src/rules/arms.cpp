#include "rules/arms.hpp"

#include <fmt/format.h>

namespace seabattle {

Arms arms_of(const Observation& seen, std::span<const Length> afloat, int unknown_decks) {
    Arms arms;
    if (!seen.rules().arms) {
        return arms;
    }
    int decks_afloat = 0;
    for (const Length ship : afloat) {
        const Weapon weapon = weapon_of(ship);
        ++arms.carriers[weapon];
        arms.charges[weapon] = seen.charges_of(weapon);
        decks_afloat += ship.decks();
    }
    arms.wounded = unknown_decks < decks_afloat;
    return arms;
}

void check_strike(const Observation& seen, const Arms& arms, const Strike& strike) {
    seen.check_strike(strike);
    if (arms.charges[strike.weapon] <= 0) {
        throw BadInput(
            fmt::format("no ship afloat carries a {}", kWeaponWords.name(strike.weapon)));
    }
}

Findings strike_at(const Fleet& fleet, const Observation& seen, const Strike& strike) {
    Findings findings{strike};
    CellSet hits = seen.hits();
    for (const Cell cell : seen.targets_of(strike)) {
        if (strike.weapon == Weapon::radar) {
            findings.decks += fleet.cells().contains(cell) ? 1 : 0;
            continue;
        }
        const Answer plain = answer_shot(seen.rules(), fleet, hits, cell);
        const Answer answer = plain.outcome == Outcome::nearby ? Answer::miss() : plain;
        findings.shots.push_back({cell, answer, true});
        hits |= fleet.cells() & CellSet{cell};
        if (stops(strike.weapon, answer)) {
            break;
        }
    }
    return findings;
}

}  // namespace seabattle
