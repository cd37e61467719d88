#pragma once

#include "lab/tune/episode.hpp"
#include "lab/tune/gradient.hpp"

namespace seabattle::tune {

struct LossWeights {
    /// Of this game.
    float game = 1;
    /// The bonus for entropy, in shots for a point of score.
    float softness = 0;
    /// Of the gains against the adversary.
    float guard = 0;
    /// A further bonus for entropy among those gains.
    float endgame_softness = 0;
};

/// Adds what one game teaches to the gradients.
///
/// The critic learns the shots still needed, the chance of each answer, and what each answer would
/// change. That tells how lucky every answer was. With the luck taken out, what follows a shot is a
/// far clearer verdict on it, and the actor follows the policy gradient of those verdicts. The
/// actor also learns the critic's tasks, lightly, because they teach it what to look at.
void add_gradients(Episode episode, const LossWeights& weights, Gradient& actor, Gradient& critic);

}  // namespace seabattle::tune
