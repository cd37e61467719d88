#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/estimate.hpp"
#include "lab/tune/loss.hpp"

namespace seabattle::tune {

/// A network that favours the likeliest cell.
Weights fresh_shooter(Seed seed);

struct TrainingOptions {
    /// See Curriculum.
    std::optional<Rules> only_rules;
    Seed seed{};
    int games = 100'000;
    /// The games in which only the forecasts are learned. A fresh shooter's would only mislead.
    int warm_up = 0;
    ai::Effort effort{200};
    /// The optimiser's step at the start.
    float rate = 0.0015F;
    /// The share of it that is left by the end.
    float last_rate = 0;
    /// See ShooterLoss.
    float softness = 0.22F;
    float anchor = 1;
};

/// Figures of the latest games, by name.
using Scoreboard = std::map<std::string, Estimate>;
using Report = std::function<void(int games, const Weights&, const Scoreboard&)>;

/// Plays it against the Curriculum. It calls `report` now and then, and at the end. The result
/// does not depend on the number of cores.
Weights train(Weights weights, const TrainingOptions& options, const Report& report);

}  // namespace seabattle::tune
