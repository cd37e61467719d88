#pragma once

#include "lab/tune/episode.hpp"
#include "lab/tune/gradient.hpp"

// What one game teaches the network.
namespace seabattle::tune {

struct ShooterLoss {
    /// Of this game.
    float weight = 1;
    /// Of the scores, beside the forecasts.
    float policy = 1;
    /// What a point of score stands for, in shots.
    float softness = 0;
    /// What a target's score gains, in shots, for each nat of its forecast. The verdicts are noisy,
    /// so only a clear gain should lead the shooter away from the likeliest cells.
    float anchor = 0;
};

/// The shooter learns the cost still to come, the chance of each answer, and what each answer would
/// change. That tells how lucky every answer was. With the luck taken out, what follows a shot is a
/// far clearer verdict on it, and the scores follow the policy gradient of those verdicts.
void teach_shooter(const Episode& episode, const ShooterLoss& loss, Gradient& gradient);

/// How much more this fleet cost than the shooter expected of any. What the shooter's own dice
/// added is taken out, which leaves the mean as it is and far less noise.
float excess_cost(const Episode& episode);

}  // namespace seabattle::tune
