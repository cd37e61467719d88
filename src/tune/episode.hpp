#pragma once

#include "ai/admiral/dilemma.hpp"

namespace seabattle::tune {

/// One shot of a training game.
struct Decision {
    ai::Dilemma dilemma;
    std::vector<ai::Network::Units> units;
    std::vector<double> policy;
    std::size_t chosen = 0;
    /// The chances of a miss, a hit and a last hit, and which it was.
    std::array<float, 3> forecast{};
    std::size_t outcome = 0;
};

struct Episode {
    std::vector<Decision> decisions;
    /// The shots expected for the last deck, which needs no policy and is not played.
    float remainder = 0;
};

/// Sinks the fleet, drawing each shot by the softmax of the network's scores.
Episode play_episode(const Rules& rules, ai::Effort effort, const ai::Prejudice& prejudice,
                     const ai::Network& network, const Fleet& fleet, Random& random);

}  // namespace seabattle::tune
