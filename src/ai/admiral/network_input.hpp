#pragma once

#include <cstdint>
#include <vector>

#include "ai/admiral/matrix.hpp"
#include "base/cell_set.hpp"

namespace seabattle::ai {

inline constexpr std::size_t kUnits = 32;
using Units = Row<kUnits>;

/// A position as the network sees it: features of the whole board, and of each cell that may hold
/// a deck. It names no direction, so a mirrored position gets mirrored scores.
struct NetworkInput {
    /// Four indices of `cells`; one past their end stands for a cell that is not there.
    using Ring = std::array<std::uint8_t, 4>;

    /// With every feature at 0.
    explicit NetworkInput(const CellSet& live);

    std::vector<Cell> cells;
    std::vector<Ring> sides;
    std::vector<Ring> corners;
    std::vector<Units> features;
    Units board{};
};

template <std::size_t Lanes = kBuildLanes>
[[gnu::always_inline]] inline Units sum_over(NetworkInput::Ring ring, std::span<const Units> rows) {
    static constexpr Units kAbsent{};
    Units sum{};
    for (const std::size_t index : ring) {
        add<Lanes>(sum, *(index < rows.size() ? &rows[index] : &kAbsent), 0.5F);
    }
    return sum;
}

/// Scaled so that half a classic board gives the mean.
template <std::size_t Lanes = kBuildLanes>
[[gnu::always_inline]] inline Units pool(std::span<const Units> rows) {
    Units sum{};
    for (const Units& row : rows) {
        add<Lanes>(sum, row, 0.02F);
    }
    return sum;
}

}  // namespace seabattle::ai
