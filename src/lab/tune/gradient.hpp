#pragma once

#include "lab/tune/weights.hpp"

namespace seabattle::tune {

/// How each weight of a network should move, summed over many positions.
class Gradient {
public:
    /// For this network, which must not change meanwhile.
    explicit Gradient(const ai::Network& network);

    /// Notes that each output in `activations` should rise by its `error`.
    void add(const ai::NetworkInput& input, const ai::Network::Activations& activations,
             std::span<const ai::Network::Outputs> errors);
    void add(const Gradient& other);

    [[nodiscard]] const Weights& derivatives() const { return derivatives_; }

private:
    /// Turns the errors on a layer's rows into the errors on its inputs.
    void pass_back(std::size_t layer, const ai::NetworkInput& input,
                   const ai::Network::Activations& activations, std::vector<ai::Units>& errors);

    /// The network's weights, transposed.
    std::vector<ai::Network::Layer> back_;
    ai::Matrix<ai::Network::kOutputs, ai::kUnits> back_from_output_;
    Weights derivatives_;
};

template <std::size_t Rows, std::size_t Columns>
ai::Matrix<Columns, Rows> transposed(const ai::Matrix<Rows, Columns>& matrix) {
    ai::Matrix<Columns, Rows> turned{};
    for (std::size_t row = 0; row < Rows; ++row) {
        for (std::size_t column = 0; column < Columns; ++column) {
            turned[column][row] = matrix[row][column];
        }
    }
    return turned;
}

}  // namespace seabattle::tune
