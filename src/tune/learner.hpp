#pragma once

#include <vector>

#include "ai/admiral/network.hpp"
#include "rules/random.hpp"

namespace seabattle::tune {

/// A network, and the Adam optimiser that improves it.
class Learner {
public:
    explicit Learner(const ai::Network& start) : network_(start) {}

    /// Small random weights, for an output of about 0.
    static ai::Network newborn(Random& random);

    [[nodiscard]] const ai::Network& network() const { return network_; }

    /// Notes that the output for this cell should rise by `pull`. `units` are as run() left them.
    void nudge(const ai::BoardFeatures& board, const ai::CellFeatures& cell,
               const ai::Network::Units& units, float pull);
    /// Follows the nudges since the last step.
    void step(float rate);

private:
    using Weights = std::array<float, ai::Network::kWeights>;

    ai::Network network_;
    Weights gradient_{};
    Weights mean_{};
    Weights mean_square_{};
    float warmth_ = 0;
};

}  // namespace seabattle::tune
