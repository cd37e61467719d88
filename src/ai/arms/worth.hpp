#pragma once

#include "ai/census.hpp"

namespace seabattle::ai {

/// What each strike would save in one position, in misses, against a plain shot at the best cell.
class StrikeWorth {
public:
    /// The census must be of `seen`, which must outlive this.
    StrikeWorth(const Observation& seen, const Census& census);

    [[nodiscard]] double of(const Strike& strike) const;

private:
    [[nodiscard]] double of_radar(const std::vector<Cell>& cells) const;
    [[nodiscard]] double of_torpedo(const std::vector<Cell>& cells) const;
    [[nodiscard]] double of_bombs(const std::vector<Cell>& cells) const;

    const Observation& seen_;
    /// The chance of a deck.
    Grid<double> deck_;
    /// The chance of each ship, shared among its decks; and of the shortest ships alone.
    Grid<double> ships_;
    Grid<double> shortest_;
    double most_shortest_ = 1e-9;
    /// How much of a later miss is spared by finding water there.
    Grid<double> use_;
    CellSet echoing_;
};

}  // namespace seabattle::ai
