#pragma once

#include <array>
#include <map>
#include <vector>

#include "lab/attack/timeline.hpp"

namespace seabattle::attack {

/// Whether the place of such a ship decides games. A game lasts until the shortest ships are found,
/// but under salvo each ship fires back for as long as it lives.
bool decides(const Rules& rules, Length length);

/// What a ship that decides games costs a shooter in each kind of place, given the longer ships,
/// over the games at many fleets.
class PlaceCosts {
public:
    /// It remembers about `horizon` games.
    explicit PlaceCosts(double horizon);

    /// In shots, of which only the differences mean anything. It is 0 for any other ship.
    [[nodiscard]] double of(const Rules& rules, const Ship& place, const Fleet& fleet) const;
    void learn(const Rules& rules, const Fleet& fleet, const Timeline& game);

private:
    /// Indices of the weights that add up to the cost of a place.
    using Kinds = std::array<std::size_t, 4>;

    struct Table {
        std::vector<double> weights;
        /// How many places a game has lately had of each kind.
        std::vector<double> frequencies;

        Table();
        [[nodiscard]] double cost_of(const Kinds& kinds) const;
    };

    [[nodiscard]] static Kinds kinds_of(const Ship& place, const CellSet& room, BoardSize size);
    void learn(Length length, const Rules& rules, const Fleet& fleet, const Timeline& game);

    double horizon_;
    std::map<Length, Table> tables_;
};

}  // namespace seabattle::attack
