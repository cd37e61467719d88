#include "ai/admiral/network.hpp"

#include <algorithm>

namespace seabattle::ai {
namespace {

template <std::size_t Lanes>
[[gnu::always_inline]] inline std::vector<Units> run_layer(const Network::Layer& layer,
                                                           const Picture& picture,
                                                           std::span<const Units> inputs,
                                                           float kept) {
    Units shared{};
    add_product<Lanes>(shared, picture.board, layer.board);
    add_product<Lanes>(shared, pool<Lanes>(inputs), layer.pooled);
    std::vector<Units> rows(inputs.size());
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
        Units sum = shared;
        add_product<Lanes>(sum, inputs[cell], layer.own);
        add_product<Lanes>(sum, sum_over<Lanes>(picture.sides[cell], inputs), layer.sides);
        add_product<Lanes>(sum, sum_over<Lanes>(picture.corners[cell], inputs), layer.corners);
        for (float& unit : sum) {
            unit = unit > 0 ? unit : 0;
        }
        add<Lanes>(sum, inputs[cell], kept);
        rows[cell] = sum;
    }
    return rows;
}

template <std::size_t Lanes>
[[gnu::always_inline]] inline Network::Thoughts run_network(const Network& network,
                                                            const Picture& picture) {
    Network::Thoughts thoughts;
    std::span<const Units> rows = picture.features;
    for (std::size_t layer = 0; layer < Network::kLayers; ++layer) {
        thoughts.layers[layer] =
            run_layer<Lanes>(network.layers[layer], picture, rows, layer > 0 ? 1 : 0);
        rows = thoughts.layers[layer];
    }
    thoughts.outputs.resize(rows.size());
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
        add_product<Lanes>(thoughts.outputs[cell], rows[cell], network.output);
        add_product<Lanes>(thoughts.outputs[cell], picture.features[cell], network.bypass);
    }
    return thoughts;
}

#if defined(SEABATTLE_X86_64) && !defined(__AVX2__)
[[gnu::target("avx2")]]
#endif
Network::Thoughts
run_natively(const Network& network, const Picture& picture) {
    return run_network<std::max(kBuildLanes, std::size_t{8})>(network, picture);
}

}  // namespace

Network::Thoughts Network::run(const Picture& picture, Instructions instructions) const {
    return instructions == Instructions::native ? run_natively(*this, picture)
                                                : run_network<kBuildLanes>(*this, picture);
}

}  // namespace seabattle::ai
