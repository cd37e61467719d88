#pragma once

#include <string_view>
#include <vector>

#include "game/duel.hpp"
#include "rules/placement.hpp"

namespace seabattle::testing {

/// Decided, with a rematch. Both sides fire at all the water, in a random order.
inline game::Duel longest_duel(const Rules& rules, std::string_view name, Random& random) {
    const auto hand = [&] {
        const CellSet water = rules.board() - rules.land;
        std::vector<Cell> shots(water.begin(), CellSet::end());
        random.shuffle(shots);
        return game::Duel::Hand{game::duel_name(name), random_fleet(rules, random), shots};
    };
    return {.number = game::Duel::kNumbers - 1,
            .rules = rules,
            .first = random.pick(kBothSides),
            .wins = {1000, 999},
            .opener = hand(),
            .answerer = hand(),
            .decided = true,
            .rematch = random_fleet(rules, random)};
}

}  // namespace seabattle::testing
