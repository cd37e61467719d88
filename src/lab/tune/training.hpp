#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "ai/admiral/training.hpp"
#include "ai/census.hpp"
#include "base/estimate.hpp"

namespace seabattle::tune {

struct TrainingOptions {
    /// With none, training starts from the likeliest cell.
    std::optional<ai::CellNetwork> start;
    Rules rules;
    Seed seed{};
    int games = 100'000;
    ai::Effort effort{128};
    /// The optimiser's step at the start. It falls to 0 by the end.
    float rate = 0.003F;
    /// Of the policy, in points of score.
    double temperature = ai::Policy::kGuarded;
    /// What a nat of the policy's entropy is worth, in shots.
    double entropy = 0.008;
    /// What the adversary counts for, beside a game. With 0, the policy is greedy.
    float guard = 1;
    /// What a nat is worth against the adversary, once only the ships that it moves are left.
    double endgame_entropy = 0.4;
    /// Of the adversary's softmax, in shots.
    double adversary_temperature = 0.3;
    /// See OpponentPool.
    std::map<std::string, double> shares;
};

/// The shots of the latest games, by the fleet's family.
using Scoreboard = std::map<std::string, Estimate>;

/// Calls `report` now and then with the number of games played.
ai::CellNetwork train(const TrainingOptions& options,
                      const std::function<void(int, const Scoreboard&)>& report);

}  // namespace seabattle::tune
