#pragma once

#include "ai/admiral/picture.hpp"
#include "ai/processor.hpp"

namespace seabattle::ai {

/// Scores every cell of a picture. In each layer a cell hears from its eight neighbours and from
/// the board as a whole, and adds what it makes of that to what it knew.
struct Network {
    static constexpr std::size_t kLayers = 3;
    /// The first output is the score. Only training reads the others.
    static constexpr std::size_t kOutputs = 8;
    /// One point of score is worth about this many shots.
    static constexpr float kShotsPerPoint = 0.1F;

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
    /// Each list has a row for each cell of the picture.
    struct Thoughts {
        std::array<std::vector<Units>, kLayers> layers;
        std::vector<Outputs> outputs;
    };

    std::array<Layer, kLayers> layers;
    Matrix<kUnits, kOutputs> output;
    /// Straight from a cell's features to its outputs.
    Matrix<kUnits, kOutputs> bypass;

    [[nodiscard]] Thoughts run(const Picture& picture,
                               Instructions instructions = best_instructions()) const;
};

/// A network as one flat list, for std::bit_cast.
using Weights = std::array<float, sizeof(Network) / sizeof(float)>;

}  // namespace seabattle::ai
