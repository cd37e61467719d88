#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "ai/processor.hpp"

namespace seabattle::ai {

/// What is known of one cell, and of the position as a whole. See features.hpp.
using CellFeatures = std::array<float, 26>;
using BoardFeatures = std::array<float, 20>;

/// A function of a cell and its position, with one layer of rectified units and a linear bypass.
struct Network {
    static constexpr std::size_t kUnits = 32;
    static constexpr std::size_t kCellInputs = std::tuple_size_v<CellFeatures>;
    static constexpr std::size_t kBoardInputs = std::tuple_size_v<BoardFeatures>;

    // Where each group of weights begins. The first two hold kUnits weights for each input.
    static constexpr std::size_t kFromCell = 0;
    static constexpr std::size_t kFromBoard = kFromCell + kCellInputs * kUnits;
    static constexpr std::size_t kToOutput = kFromBoard + kBoardInputs * kUnits;
    static constexpr std::size_t kBypass = kToOutput + kUnits;
    static constexpr std::size_t kWeights = kBypass + kCellInputs;

    using Units = std::array<float, kUnits>;

    std::array<float, kWeights> weights{};

    /// Writes one output for each cell and, if `units` is not empty, what its units held.
    void run(const BoardFeatures& board, std::span<const CellFeatures> cells,
             std::span<float> outputs, std::span<Units> units = {},
             Instructions instructions = best_instructions()) const;
};

}  // namespace seabattle::ai
