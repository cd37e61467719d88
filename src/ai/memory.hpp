#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "rules/fleet.hpp"

namespace seabattle::ai {

/// What one finished game showed of an opponent.
struct Encounter {
    Rules rules;
    /// If it was shown at the end.
    std::optional<Fleet> fleet;
    /// Where the opponent fired, in order.
    std::vector<Cell> shots;

    bool operator==(const Encounter&) const = default;
};

/// The latest games against one opponent, oldest first. It holds plain facts and no conclusions,
/// so that it stays valid when the engine changes.
struct Memory {
    static constexpr std::size_t kMaxGames = 40;

    std::vector<Encounter> games;

    void add(Encounter game) {
        games.push_back(std::move(game));
        if (games.size() > kMaxGames) {
            games.erase(games.begin());
        }
    }

    bool operator==(const Memory&) const = default;
};

}  // namespace seabattle::ai
