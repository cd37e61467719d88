#pragma once

#include "base/random.hpp"
#include "lab/tune/weights.hpp"

namespace seabattle::tune {

/// Small random weights in the layers, and outputs that are all 0.
Weights fresh_weights(std::size_t layer_count, Random& random);

/// Improves a network: by Muon in the layers, and by Adam at the outputs.
class Optimiser {
public:
    explicit Optimiser(std::size_t layer_count) : momentum_(layer_count) {}

    void step(Weights& weights, const Weights& derivatives, float rate);

private:
    Weights momentum_;
    /// Of the head's derivatives.
    ai::Network::Head mean_squares_{};
    float warm_up_ = 0;
};

}  // namespace seabattle::tune
