#pragma once

#include <array>
#include <vector>

#include "lab/attack/timeline.hpp"

namespace seabattle::attack {

/// What one of the shortest ships costs a shooter in each kind of place, given the longer ships,
/// over the games at many fleets.
class PlaceCosts {
public:
    /// It remembers about `horizon` games.
    explicit PlaceCosts(double horizon);

    /// In shots, of which only the differences mean anything. It is 0 for a longer ship.
    [[nodiscard]] double of(const Rules& rules, const Ship& place, const Fleet& fleet) const;
    void learn(const Rules& rules, const Fleet& fleet, const Timeline& game);

private:
    /// Indices of the weights that add up to the cost of a place.
    using Kinds = std::array<std::size_t, 4>;

    [[nodiscard]] static Kinds kinds_of(const Ship& place, const CellSet& room, BoardSize size);
    [[nodiscard]] double cost_of(const Kinds& kinds) const;

    double horizon_;
    std::vector<double> weights_;
    /// How many places a game has lately had of each kind.
    std::vector<double> frequencies_;
};

}  // namespace seabattle::attack
