#pragma once

#include "tune/episode.hpp"
#include "tune/gradient.hpp"

namespace seabattle::tune {

/// Adds what one game teaches to the gradients.
///
/// The critic learns the shots still needed, the chance of each answer, and what each answer would
/// change. That tells how lucky every answer was. With the luck taken out, what follows a shot is a
/// far clearer verdict on it, and the actor follows the policy gradient of those verdicts. The
/// actor also learns the critic's tasks, lightly, because they teach it what to look at.
void add_gradients(Episode episode, float softness, float weight, Gradient& actor,
                   Gradient& critic);

}  // namespace seabattle::tune
