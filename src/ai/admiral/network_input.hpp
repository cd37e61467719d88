#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ai/admiral/matrix.hpp"
#include "base/cell_set.hpp"

namespace seabattle::ai {

inline constexpr std::size_t kUnits = 48;
using Units = Row<kUnits>;

/// The cells that a network chooses among, with features of each and of the whole board. It names
/// no direction, so a mirrored position gets mirrored scores.
struct NetworkInput {
    /// Four indices of choices; one past their end stands for a cell that is not there.
    using Ring = std::array<std::uint8_t, 4>;

    struct Neighbours {
        Ring sides{};
        Ring corners{};
    };

    std::vector<Units> features;
    std::vector<Neighbours> neighbours;
    Units board{};
};

/// For each of the cells, in reading order.
std::vector<NetworkInput::Neighbours> neighbours_among(const CellSet& cells);

/// What a cell hears: the first half of the units from its sides, and the rest from its corners.
[[gnu::always_inline]] inline Units sum_around(const NetworkInput::Neighbours& around,
                                               std::span<const Units> rows) {
    static constexpr Units kAbsent{};
    constexpr std::size_t kHalf = kUnits / 2;
    Units sum;  // NOLINT(cppcoreguidelines-pro-type-member-init): every unit is set below.
    for (const std::size_t first : {std::size_t{0}, kHalf}) {
        const NetworkInput::Ring& ring = first == 0 ? around.sides : around.corners;
        std::array<const Units*, 4> heard{};
        for (std::size_t each = 0; each < heard.size(); ++each) {
            heard[each] = ring[each] < rows.size() ? &rows[ring[each]] : &kAbsent;
        }
        for (std::size_t unit = first; unit < first + kHalf; ++unit) {
            sum[unit] = 0.5F * (((*heard[0])[unit] + (*heard[1])[unit]) +
                                ((*heard[2])[unit] + (*heard[3])[unit]));
        }
    }
    return sum;
}

/// The mean of the rows.
template <std::size_t Lanes = kBuildLanes>
[[gnu::always_inline]] inline Units pool(std::span<const Units> rows) {
    Units sum{};
    for (const Units& row : rows) {
        add<Lanes>(sum, row, 1 / static_cast<float>(rows.size()));
    }
    return sum;
}

}  // namespace seabattle::ai
