#pragma once

#include "base/random.hpp"
#include "lab/tune/gradient.hpp"

namespace seabattle::tune {

/// A network, and the optimiser that improves it: Muon for the layers, and Adam for the outputs.
class Optimiser {
public:
    explicit Optimiser(const ai::CellNetwork& start) : network_(start), gradient_(start) {}

    /// Small random weights, with scores that favour the likeliest cell.
    static ai::CellNetwork initial_network(Random& random);

    [[nodiscard]] const ai::CellNetwork& network() const { return network_; }
    [[nodiscard]] Gradient& gradient() { return gradient_; }

    /// Follows the gradient, and begins a new one.
    void step(float rate);

private:
    ai::CellNetwork network_;
    ai::CellNetwork momentum_{};
    /// Of the derivatives of `output` and of `bypass`.
    std::array<ai::Matrix<ai::kUnits, ai::CellNetwork::kOutputs>, 2> mean_squares_{};
    Gradient gradient_;
    float warm_up_ = 0;
};

}  // namespace seabattle::tune
