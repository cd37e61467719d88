#pragma once

#include <span>

#include "ai/deck_index.hpp"
#include "lab/attack/fleet_model.hpp"

namespace seabattle::attack {

/// A shooter that has studied a player's fleets. While many of the examples fit the answers it goes
/// by them, and as they run out it goes by a model fitted to them. One can serve many threads.
class Sleuth {
public:
    Sleuth(const Rules& rules, std::span<const Fleet> examples, Random& random);

    [[nodiscard]] std::vector<Cell> aim(const Observation& seen, int count, Random& random) const;

private:
    /// How many of the examples that fit the answers have a deck in each cell.
    [[nodiscard]] Grid<double> count_examples(const Observation& seen, Random& random) const;

    /// Those that the examples do not refute.
    std::vector<Symmetry> symmetries_;
    FleetModel model_;
    /// The examples in all of those symmetries.
    std::vector<Fleet> pool_;
    ai::DeckIndex index_;
};

/// The share of the fleets that have a deck in each cell.
Grid<double> occupancy(std::span<const Fleet> fleets);

}  // namespace seabattle::attack
