#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/fleet.hpp"

namespace seabattle::attack {

/// Every position that a shooter can reach at a tiny board, for exact answers.
class GameTree {
public:
    static constexpr std::size_t kMostFleets = 1'000;
    static constexpr std::size_t kMostPositions = 2'000'000;

    /// Throws BadInput for mines, and past either limit.
    explicit GameTree(const Rules& rules);

    /// Every legal fleet.
    [[nodiscard]] const std::vector<Fleet>& fleets() const { return fleets_; }

    struct Reply {
        /// The mean, which no shooter can better.
        double shots = 0;
        /// What each fleet costs the shooter that reaches it.
        std::vector<int> costs;
    };

    /// To a hider that lays the fleets with these chances.
    [[nodiscard]] Reply best_reply(std::span<const double> chances) const;

    /// Some hider holds every shooter to `least` shots, and some shooter needs no more than `most`
    /// for any fleet.
    struct Value {
        double least = 0;
        double most = 0;
    };

    /// The more rounds, the closer the two come.
    [[nodiscard]] Value value(int rounds) const;

private:
    class Builder;

    /// The positions that the answers to one shot lead to.
    using Shot = std::vector<std::uint32_t>;

    struct Position {
        /// Empty once the decks are all known.
        std::vector<Shot> shots;
        /// Only then: the fleets that fit, and the decks left to hit.
        std::vector<std::uint16_t> fleets;
        int decks_left = 0;
    };

    std::vector<Fleet> fleets_;
    /// Each comes after all that it leads to.
    std::vector<Position> positions_;
};

}  // namespace seabattle::attack
