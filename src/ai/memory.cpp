#include "ai/memory.hpp"

#include <algorithm>

#include "ai/deductions.hpp"

namespace seabattle::ai {

std::optional<int> projected_shots(const Observation& seen) {
    const auto fired = static_cast<int>(seen.shots().size());
    const int decks = seen.rules().decks() - seen.hits().size();
    if (fired == 0 || decks == 0) {
        return fired == 0 ? std::nullopt : std::optional{fired};
    }
    const Deductions known = deduce(seen);
    const int shortest = (known.afloat.empty() ? seen.rules().fleet : known.afloat).back().decks();
    const int most_ships = std::max(static_cast<int>(known.afloat.size()), 1);
    const int ships = std::min(most_ships, (decks + shortest - 1) / shortest);
    // A search on a lattice meets the last of k ships k/(k+1) of the way through, and each ship
    // that it meets sooner saves about a tenth.
    const int misses = std::max(known.open.size() - decks, 0) * ships * 10 /
                       (shortest * (ships + 1) * (ships + 9));
    return std::min(fired + decks + misses, seen.rules().size.area());
}

Encounter Encounter::from(const Observation& own, const Observation& opponent,
                          std::optional<Fleet> shown) {
    Encounter game{.rules = own.rules(), .fleet = std::move(shown)};
    // With weapons, the cells fired at do not tell how long a fleet lasted.
    if (!own.rules().arms) {
        game.own_needed = projected_shots(own);
        game.opponent_needed = projected_shots(opponent);
    }
    for (const Shot& shot : opponent.shots()) {
        game.shots.push_back(shot.cell);
    }
    return game;
}

}  // namespace seabattle::ai
