#pragma once

#include "lab/tune/training.hpp"

namespace seabattle::tune {

struct PlacementOptions {
    Rules rules;
    Seed seed{};
    int rounds = 10;
    /// In each round.
    int games = 4'000;
    /// How far a weight moves for each shot that a unit of its feature gains.
    double rate = 0.1;
    /// No cell should hold a deck in a larger share of the fleets.
    double fullest = 0.56;
};

/// In each round a sleuth studies the placement and plays it, and the placement follows the policy
/// gradient. The result is the mean of the later rounds.
ai::PlacementWeights train_placement(ai::PlacementWeights weights, const PlacementOptions& options,
                                     const std::function<void(int, const Scoreboard&)>& report);

}  // namespace seabattle::tune
