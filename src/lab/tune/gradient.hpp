#pragma once

#include <memory>

#include "ai/admiral/network.hpp"

namespace seabattle::tune {

/// How each weight of a network should move, summed over many positions.
class Gradient {
public:
    /// For this network, which must not change meanwhile.
    explicit Gradient(const ai::CellNetwork& network);

    /// Notes that each output in `activations` should rise by its `error`.
    void add(const ai::NetworkInput& input, const ai::CellNetwork::Activations& activations,
             std::span<const ai::CellNetwork::Outputs> errors);

    [[nodiscard]] const ai::CellNetwork& derivatives() const { return *derivatives_; }

private:
    /// Turns the errors on a layer's rows into the errors on its inputs.
    void pass_back(std::size_t layer, const ai::NetworkInput& input,
                   const ai::CellNetwork::Activations& activations, std::vector<ai::Units>& errors);

    /// The network's weights, transposed.
    std::vector<ai::CellNetwork::Layer> back_;
    ai::Matrix<ai::CellNetwork::kOutputs, ai::kUnits> back_from_output_;
    std::unique_ptr<ai::CellNetwork> derivatives_ = std::make_unique<ai::CellNetwork>();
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
