#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "ai/computer.hpp"

namespace seabattle::ai {

/// The shots of a volley when nobody fires back, so that every salvo has its full size.
inline int full_volley(const Observation& seen) {
    const Rules& rules = seen.rules();
    const int guns = rules.turn == Turn::salvo ? static_cast<int>(rules.fleet.size()) : 1;
    return std::min(guns, seen.unshot().size());
}

/// Records the fleet's answers to a volley. False if it has no cells.
inline bool fire_volley(const std::vector<Cell>& cells, const Fleet& fleet, Observation& seen) {
    for (const Cell cell : cells) {
        seen.record({cell, answer_shot(seen.rules(), fleet, seen.hits(), cell)});
    }
    return !cells.empty();
}

/// The weapons of a side that nobody fires at.
inline Arms full_arms(const Observation& seen) {
    return arms_of(seen, seen.rules().fleet, seen.rules().decks());
}

/// Likewise for a decision, which may be a strike.
inline bool carry_out(const Decision& decision, const Fleet& fleet, Observation& seen) {
    if (decision.strike) {
        seen.record_findings(strike_at(fleet, seen, *decision.strike));
    }
    return decision.strike || fire_volley(decision.cells, fleet, seen);
}

/// The next move of a shooter that nobody fires at. False once the game is over.
inline bool play_on(const Shooter& shooter, const Fleet& fleet, Observation& seen) {
    return !seen.all_sunk() &&
           carry_out(shooter(seen, full_volley(seen), full_arms(seen)), fleet, seen);
}

/// Fires the cells that `aim` gives for each position, until the fleet is sunk or it gives none.
template <typename Aim>
Observation fire_until_sunk(const Rules& rules, const Fleet& fleet, Aim&& aim) {
    Observation seen{rules};
    while (!seen.all_sunk() && fire_volley(aim(std::as_const(seen)), fleet, seen)) {
    }
    return seen;
}

/// A computer's whole game at a fleet that does not fire back.
inline Observation sink(const Computer& computer, const Rules& rules, const Fleet& fleet) {
    const Shooter shooter = computer.shooter(rules);
    Observation seen{rules};
    while (play_on(shooter, fleet, seen)) {
    }
    return seen;
}

/// The game of someone who fires in reading order, and skips only the marked cells.
inline Observation sink_in_reading_order(const Rules& rules, const Fleet& fleet) {
    return fire_until_sunk(
        rules, fleet, [](const Observation& seen) { return std::vector{seen.unmarked().first()}; });
}

}  // namespace seabattle::ai
