#include "ai/admiral/network_input.hpp"

namespace seabattle::ai {

NetworkInput::NetworkInput(const CellSet& live)
    : cells(live.begin(), CellSet::end()),
      sides(cells.size()),
      corners(cells.size()),
      features(cells.size()) {
    Grid<std::uint8_t> indices;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        indices[cells[index]] = static_cast<std::uint8_t>(index);
    }
    const auto index_of = [&](Cell cell) {
        return live.contains(cell) ? indices[cell] : static_cast<std::uint8_t>(cells.size());
    };
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const Cell beside = cells[index] + kSides[side];
            sides[index][side] = index_of(beside);
            corners[index][side] = index_of(beside + kSides[(side + 1) % kSides.size()]);
        }
    }
}

}  // namespace seabattle::ai
