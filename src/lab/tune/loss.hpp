#pragma once

#include "lab/tune/episode.hpp"
#include "lab/tune/gradient.hpp"

// What one game teaches each network.
namespace seabattle::tune {

/// What a nat of entropy is worth, in shots.
struct EntropyBonus {
    float always = 0;
    /// On top of that: times Transition::endgame, or for placing one of the shortest ships.
    float endgame = 0;
};

struct ShooterLoss {
    /// Of this game.
    float weight = 1;
    /// Of the scores, beside the forecasts.
    float policy = 1;
    EntropyBonus entropy;
    /// What each nat costs by which the policy strays from the cells that it forecasts as
    /// likeliest. The verdicts are noisy, so only a clear gain should lead it away.
    float anchor = 0;
};

/// The shooter learns the cost still to come, the chance of each answer, and what each answer would
/// change. That tells how lucky every answer was. With the luck taken out, what follows a shot is a
/// far clearer verdict on it, and the scores follow the policy gradient of those verdicts.
void teach_shooter(const Episode& episode, const ShooterLoss& loss, Gradient& gradient);

/// How much more this fleet cost than the shooter expected of any. What the shooter's own dice
/// added is taken out, which leaves the mean as it is and far less noise.
float excess_cost(const Episode& episode);

/// The policy gradient of the game's excess cost, and of the `entropy` bonus. The hider's
/// second output learns the usual excess, which serves as the baseline. A shortest ship also learns
/// what the game's timeline tells of all its other places.
void teach_hider(const TrainingGame& game, const Episode& episode, EntropyBonus entropy,
                 Gradient& gradient);

}  // namespace seabattle::tune
