#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/fleet.hpp"
#include "rules/weapon.hpp"

namespace seabattle {

enum class Outcome : std::uint8_t {
    miss,
    hit,
    sunk,
    nearby,  ///< a miss with a deck in the eight cells round it
    mine,    ///< it counts as a miss
};

/// What a shooter is told, and no more than the rules reveal.
struct Answer {
    Outcome outcome = Outcome::miss;
    /// Of the sunk ship.
    std::optional<Length> length;
    /// The sunk ship, under Sinking::cells.
    std::optional<Ship> ship;

    static constexpr Answer miss() { return {}; }
    static constexpr Answer hit() { return {Outcome::hit}; }
    static constexpr Answer sunk(Length decks) { return {Outcome::sunk, decks}; }
    static constexpr Answer sunk(const Ship& wreck) {
        return {Outcome::sunk, wreck.length(), wreck};
    }
    /// What the last hit on `wreck` is answered with under these rules.
    static Answer sinking(const Rules& rules, const Ship& wreck);

    [[nodiscard]] constexpr bool struck() const {
        return outcome == Outcome::hit || outcome == Outcome::sunk;
    }
    constexpr bool operator==(const Answer&) const = default;
};

struct Shot {
    Cell cell;
    Answer answer;
    /// It is one cell of a strike, and so never hears `near`.
    bool by_weapon = false;

    constexpr bool operator==(const Shot&) const = default;
};

/// What a strike is told.
struct Findings {
    Strike strike;
    /// A radar's count.
    int decks = 0;
    /// Of any other weapon: the cells that it struck, in order.
    std::vector<Shot> shots;

    bool operator==(const Findings&) const = default;
};

/// Whether the weapon goes no further after this answer.
constexpr bool stops(Weapon weapon, const Answer& answer) {
    return weapon == Weapon::torpedo && answer.outcome != Outcome::miss;
}

/// The true answer to a shot at `cell`, when `earlier_hits` have already struck the fleet.
Answer answer_shot(const Rules& rules, const Fleet& fleet, const CellSet& earlier_hits, Cell cell);

}  // namespace seabattle
