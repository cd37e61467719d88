#pragma once

#include <optional>

#include "ai/admiral/network.hpp"
#include "ai/admiral/placement.hpp"

namespace seabattle::ai {

/// How a shot is drawn from among the targets.
struct Policy {
    static constexpr double kGreedy = 0.005;
    /// The guarded networks are trained at this temperature.
    static constexpr double kGuarded = 0.25;

    /// With none, a target scores by its chance.
    const CellNetwork* network = nullptr;
    /// Of the softmax, in points of score.
    double temperature = kGreedy;

    [[nodiscard]] bool is_greedy() const { return temperature <= kGreedy; }
};

/// What Admiral was trained to do under some rules. Guarded play holds against an opponent who has
/// studied it; greedy play does best against one who has not.
struct Training {
    Policy guarded;
    Policy greedy;
    PlacementWeights guarded_placement;
    PlacementWeights greedy_placement;
    /// In shots; see Credit. Only presets, and rules that play like them, have them.
    std::optional<double> shooting_par;
    std::optional<double> placing_par;
};

/// On boards and fleets that they have not met, the networks do worse than the likeliest cell, so
/// other rules get none.
Training training_for(const Rules& rules);

}  // namespace seabattle::ai
