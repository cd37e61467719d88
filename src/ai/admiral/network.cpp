#include "ai/admiral/network.hpp"

#include <algorithm>

namespace seabattle::ai {
namespace {

template <std::size_t Lanes>
[[gnu::always_inline]] inline std::vector<Units> run_layer(const CellNetwork::Layer& layer,
                                                           const NetworkInput& input,
                                                           std::span<const Units> inputs,
                                                           float kept) {
    Units shared{};
    add_product<Lanes>(shared, input.board, layer.board);
    add_product<Lanes>(shared, pool<Lanes>(inputs), layer.pooled);
    std::vector<Units> rows(inputs.size());
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
        Units sum = shared;
        add_product<Lanes>(sum, inputs[cell], layer.own);
        add_product<Lanes>(sum, sum_over<Lanes>(input.sides[cell], inputs), layer.sides);
        add_product<Lanes>(sum, sum_over<Lanes>(input.corners[cell], inputs), layer.corners);
        for (float& unit : sum) {
            unit = unit > 0 ? unit : 0;
        }
        add<Lanes>(sum, inputs[cell], kept);
        rows[cell] = sum;
    }
    return rows;
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline CellNetwork::Activations run_network(const CellNetwork& network,
                                                                   const NetworkInput& input) {
    CellNetwork::Activations activations;
    std::span<const Units> rows = input.features;
    for (std::size_t layer = 0; layer < CellNetwork::kLayers; ++layer) {
        activations.layers[layer] =
            run_layer<Lanes>(network.layers[layer], input, rows, layer > 0 ? 1 : 0);
        rows = activations.layers[layer];
    }
    activations.outputs.resize(rows.size());
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
        add_product<Lanes>(activations.outputs[cell], rows[cell], network.output);
        add_product<Lanes>(activations.outputs[cell], input.features[cell], network.bypass);
    }
    return activations;
}

#if defined(SEABATTLE_X86_64) && !defined(__AVX2__)
[[gnu::target("avx2")]]
#endif
CellNetwork::Activations
run_natively(const CellNetwork& network, const NetworkInput& input) {
    return run_network<std::max(kBuildLanes, std::size_t{8})>(network, input);
}

}  // namespace

CellNetwork::Activations CellNetwork::run(const NetworkInput& input,
                                          Instructions instructions) const {
    return instructions == Instructions::native ? run_natively(*this, input)
                                                : run_network<kBuildLanes>(*this, input);
}

}  // namespace seabattle::ai
