#include "ai/admiral/network.hpp"

#include <algorithm>

namespace seabattle::ai {
namespace {

/// Each unit keeps its own sum, in one order, so vector instructions change no result.
template <std::size_t Inputs>
[[gnu::always_inline]] inline void feed(Network::Units& units, const float* weights,
                                        const std::array<float, Inputs>& inputs) {
    for (const float input : inputs) {
        for (std::size_t unit = 0; unit < Network::kUnits; ++unit) {
            units[unit] += weights[unit] * input;
        }
        weights += Network::kUnits;
    }
}

[[gnu::always_inline]] inline void run_network(const Network& network, const BoardFeatures& board,
                                               std::span<const CellFeatures> cells,
                                               std::span<float> outputs,
                                               std::span<Network::Units> kept) {
    const auto& weights = network.weights;
    Network::Units shared{};
    feed(shared, &weights[Network::kFromBoard], board);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Network::Units units = shared;
        feed(units, &weights[Network::kFromCell], cells[index]);
        for (float& unit : units) {
            unit = std::max(unit, 0.0F);
        }
        float output = 0;
        for (std::size_t unit = 0; unit < Network::kUnits; ++unit) {
            output += units[unit] * weights[Network::kToOutput + unit];
        }
        for (std::size_t input = 0; input < Network::kCellInputs; ++input) {
            output += cells[index][input] * weights[Network::kBypass + input];
        }
        outputs[index] = output;
        if (!kept.empty()) {
            kept[index] = units;
        }
    }
}

#ifdef SEABATTLE_X86_64
[[gnu::target("avx2")]]
#endif
void run_natively(const Network& network, const BoardFeatures& board,
                  std::span<const CellFeatures> cells, std::span<float> outputs,
                  std::span<Network::Units> units) {
    run_network(network, board, cells, outputs, units);
}

}  // namespace

void Network::run(const BoardFeatures& board, std::span<const CellFeatures> cells,
                  std::span<float> outputs, std::span<Units> units,
                  Instructions instructions) const {
    if (instructions == Instructions::native) {
        run_natively(*this, board, cells, outputs, units);
    } else {
        run_network(*this, board, cells, outputs, units);
    }
}

}  // namespace seabattle::ai
