#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/estimate.hpp"
#include "lab/tune/loss.hpp"

namespace seabattle::tune {

struct Networks {
    Weights shooter;
    Weights hider;

    /// A shooter that favours the likeliest cell, and a hider to which all places are alike.
    static Networks fresh(Seed seed);
};

struct TrainingOptions {
    /// See Curriculum.
    std::optional<Rules> only_rules;
    Seed seed{};
    int games = 100'000;
    /// The games in which only the forecasts are learned. A fresh shooter's would only mislead.
    int warm_up = 0;
    ai::Effort effort{200};
    /// The optimisers' steps at the start. The hider's is the smaller, so that it always faces a
    /// shooter that has caught up with it.
    float rate = 0.0015F;
    float hider_rate = 0.001F;
    /// The share of both that is left by the end.
    float last_rate = 0;
    /// Against the hider's fleets. Against ordinary ones, variety is worth far less.
    EntropyBonus entropy{0.015F, 0.22F};
    /// See ShooterLoss.
    float anchor = 0.04F;
    /// A habit in the ships that are found last is the most costly to have.
    EntropyBonus hider_entropy{0.04F, 0.4F};
};

/// Figures of the latest games, by name.
using Scoreboard = std::map<std::string, Estimate>;
using Report = std::function<void(int games, const Networks&, const Scoreboard&)>;

/// Plays the two against each other. It calls `report` now and then, and at the end. The result
/// does not depend on the number of cores.
Networks train(Networks networks, const TrainingOptions& options, const Report& report);

}  // namespace seabattle::tune
