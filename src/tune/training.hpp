#pragma once

#include <functional>

#include "ai/admiral/admiral.hpp"

namespace seabattle::tune {

struct Course {
    Rules rules;
    Seed seed{};
    int games = 100'000;
    ai::Effort effort{96};
    /// The optimiser's step at the start. It falls to 0 by the end.
    float rate = 0.005F;
    /// What a unit of entropy in one choice is worth, in shots.
    float curiosity = 0.005F;
    /// The share of the games against uniform fleets, beyond that of opponents().
    double extra_uniform = 0;
    /// Go on from the network that the game has, instead of starting from the likeliest cell.
    bool resume = false;
};

/// Policy gradient with a critic. Calls `report` now and then with the games played and the
/// latest mean of shots.
ai::Network train(const Course& course, const std::function<void(int, double)>& report);

}  // namespace seabattle::tune
