#pragma once

#include "ai/admiral/network_input.hpp"
#include "ai/processor.hpp"

namespace seabattle::ai {

/// Scores every choice of its input. In each layer a choice hears from its neighbours and from the
/// board as a whole, and adds what it makes of that to what it knew. It only views its weights.
struct Network {
    /// The first output is the score.
    static constexpr std::size_t kOutputs = 8;

    using Square = Matrix<kUnits, kUnits>;
    using Outputs = Row<kOutputs>;

    /// The weights, by where their inputs come from.
    struct Layer {
        Square own;
        Square around;
        Square pooled;
        Square board;
    };

    struct Head {
        Matrix<kUnits, kOutputs> output;
        /// Straight from a choice's features to its outputs.
        Matrix<kUnits, kOutputs> bypass;
    };

    /// Each list has a row for each choice.
    struct Activations {
        std::vector<std::vector<Units>> layers;
        std::vector<Outputs> outputs;
    };

    std::span<const Layer> layers;
    const Head* head = nullptr;

    [[nodiscard]] Activations run(const NetworkInput& input,
                                  Instructions instructions = best_instructions()) const;
};

}  // namespace seabattle::ai
