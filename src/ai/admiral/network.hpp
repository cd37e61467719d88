#pragma once

#include "ai/admiral/network_input.hpp"
#include "ai/processor.hpp"

namespace seabattle::ai {

/// Scores every cell of its input. In each layer a cell hears from its eight neighbours and from
/// the board as a whole, and adds what it makes of that to what it knew.
struct CellNetwork {
    static constexpr std::size_t kLayers = 3;
    /// The first output is the score. Only training reads the others.
    static constexpr std::size_t kOutputs = 8;

    using Square = Matrix<kUnits, kUnits>;
    using Outputs = Row<kOutputs>;

    /// The weights, by where their inputs come from.
    struct Layer {
        Square own;
        Square sides;
        Square corners;
        Square pooled;
        Square board;
    };
    /// Each list has a row for each cell of the input.
    struct Activations {
        std::array<std::vector<Units>, kLayers> layers;
        std::vector<Outputs> outputs;
    };

    std::array<Layer, kLayers> layers;
    Matrix<kUnits, kOutputs> output;
    /// Straight from a cell's features to its outputs.
    Matrix<kUnits, kOutputs> bypass;

    [[nodiscard]] Activations run(const NetworkInput& input,
                                  Instructions instructions = best_instructions()) const;
};

/// A network as one flat list, for std::bit_cast.
using Weights = std::array<float, sizeof(CellNetwork) / sizeof(float)>;

}  // namespace seabattle::ai
