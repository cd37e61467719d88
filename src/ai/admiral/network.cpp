#include "ai/admiral/network.hpp"

#include <algorithm>

namespace seabattle::ai {
namespace {

template <std::size_t Lanes>
[[gnu::always_inline]] inline std::vector<Units> run_layer(const Network::Layer& layer,
                                                           const NetworkInput& input,
                                                           std::span<const Units> inputs,
                                                           float kept) {
    Units shared{};
    add_product<Lanes>(shared, input.board, layer.board);
    add_product<Lanes>(shared, pool<Lanes>(inputs), layer.pooled);
    std::vector<Units> rows(inputs.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Units sum = shared;
        add_product<Lanes>(sum, inputs[index], layer.own);
        add_product<Lanes>(sum, sum_around(input.neighbours[index], inputs), layer.around);
        for (float& unit : sum) {
            unit = unit > 0 ? unit : 0;
        }
        add<Lanes>(sum, inputs[index], kept);
        rows[index] = sum;
    }
    return rows;
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Network::Activations run_network(const Network& network,
                                                               const NetworkInput& input) {
    Network::Activations activations;
    std::span<const Units> rows = input.features;
    for (const Network::Layer& layer : network.layers) {
        rows = activations.layers.emplace_back(
            run_layer<Lanes>(layer, input, rows, activations.layers.empty() ? 0 : 1));
    }
    activations.outputs.resize(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        add_product<Lanes>(activations.outputs[index], rows[index], network.head->output);
        add_product<Lanes>(activations.outputs[index], input.features[index], network.head->bypass);
    }
    return activations;
}

#if defined(SEABATTLE_X86_64) && !defined(__AVX2__)
[[gnu::target("avx2")]]
#endif
Network::Activations
run_natively(const Network& network, const NetworkInput& input) {
    return run_network<std::max(kBuildLanes, std::size_t{8})>(network, input);
}

}  // namespace

Network::Activations Network::run(const NetworkInput& input, Instructions instructions) const {
    return instructions == Instructions::native ? run_natively(*this, input)
                                                : run_network<kBuildLanes>(*this, input);
}

}  // namespace seabattle::ai
