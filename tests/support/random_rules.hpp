#pragma once

#include <algorithm>
#include <functional>

#include "rules/placement.hpp"

namespace seabattle::testing {

/// Any playable rules with sides up to `longest_side` and up to `most_ships` ships.
inline Rules any_rules(Random& random, int longest_side, int most_ships) {
    const auto side = [&] {
        return BoardSize::kMinSide + random.below(longest_side - BoardSize::kMinSide + 1);
    };
    for (;;) {
        Rules rules{.size = {side(), side()},
                    .fleet = {},
                    .touch = static_cast<Touch>(random.below(3)),
                    .sinking = static_cast<Sinking>(random.below(3)),
                    .turn = static_cast<Turn>(random.below(3))};
        for (int ships = 1 + random.below(most_ships); ships > 0; --ships) {
            rules.fleet.emplace_back(1 + random.below(Length::kMaxDecks));
        }
        std::ranges::sort(rules.fleet, std::greater{});
        if (3 * rules.decks() <= rules.size.area() && fit_of(rules) == Fit::fits) {
            return rules;
        }
    }
}

}  // namespace seabattle::testing
