#include "lab/tune/weights.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "ai/admiral/trained.hpp"
#include "base/bad_input.hpp"

namespace seabattle::tune {

std::vector<float*> Weights::all() {
    std::vector<float*> weights;
    const auto list = [&](auto&... matrices) {
        for (auto* const matrix : {&matrices...}) {
            for (auto& row : *matrix) {
                for (float& weight : row) {
                    weights.push_back(&weight);
                }
            }
        }
    };
    for (ai::Network::Layer& layer : layers) {
        list(layer.own, layer.around, layer.pooled, layer.board);
    }
    list(head.output, head.bypass);
    return weights;
}

void write_weights(const std::filesystem::path& file, Weights weights) {
    constexpr std::size_t kOnALine = 16;
    std::ofstream out{file};
    std::size_t count = 0;
    for (const float* const weight : weights.all()) {
        out << fmt::format("{},{}", std::lround(*weight / ai::kWeightStep),
                           ++count % kOnALine == 0 ? '\n' : ' ');
    }
    if (!out.flush()) {
        throw BadInput(fmt::format("{} cannot be written", file.string()));
    }
}

Weights read_weights(const std::filesystem::path& file, std::size_t layer_count) {
    std::ifstream in{file};
    if (!in) {
        throw BadInput(fmt::format("{} cannot be opened", file.string()));
    }
    Weights weights{layer_count};
    const std::vector<float*> all = weights.all();
    std::string suffix;
    for (float* const weight : all) {
        in >> *weight >> suffix;
        *weight *= ai::kWeightStep;
    }
    if (!in || in >> suffix) {
        throw BadInput(fmt::format("{} does not hold {} weights", file.string(), all.size()));
    }
    return weights;
}

}  // namespace seabattle::tune
