#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "rules/observation.hpp"

namespace seabattle::ai {

/// The shots that a side took to sink the fleet, with an estimate of the rest if the game ended
/// first. Empty if it never fired.
std::optional<int> projected_shots(const Observation& seen);

/// What one finished game showed of an opponent.
struct Encounter {
    Rules rules;
    /// If it was shown at the end.
    std::optional<Fleet> fleet;
    /// Where the opponent fired, in order.
    std::vector<Cell> shots;
    /// The projected_shots() of the computer, and of the opponent.
    std::optional<int> own_needed;
    std::optional<int> opponent_needed;

    /// From what each side had seen of the other's board by the end.
    static Encounter from(const Observation& own, const Observation& opponent,
                          std::optional<Fleet> shown);

    bool operator==(const Encounter&) const = default;
};

/// The latest games against one opponent, oldest first. It holds no model of the opponent,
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
