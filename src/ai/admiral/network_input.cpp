#include "ai/admiral/network_input.hpp"

namespace seabattle::ai {

std::vector<NetworkInput::Neighbours> neighbours_among(const CellSet& cells) {
    Grid<std::uint8_t> indices;
    std::uint8_t count = 0;
    for (const Cell cell : cells) {
        indices[cell] = count++;
    }
    const auto index_of = [&](Cell cell) { return cells.contains(cell) ? indices[cell] : count; };
    std::vector<NetworkInput::Neighbours> all(count);
    for (const Cell cell : cells) {
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const Cell beside = cell + kSides[side];
            all[indices[cell]].sides[side] = index_of(beside);
            all[indices[cell]].corners[side] =
                index_of(beside + kSides[(side + 1) % kSides.size()]);
        }
    }
    return all;
}

}  // namespace seabattle::ai
