#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ai/admiral/network.hpp"

namespace seabattle::tune {

/// A network that owns its weights, or anything of that shape, such as their derivatives.
struct Weights {
    /// All 0.
    explicit Weights(std::size_t layer_count) : layers(layer_count) {}

    std::vector<ai::Network::Layer> layers;
    ai::Network::Head head{};

    [[nodiscard]] ai::Network network() const { return {layers, &head}; }
    /// Each weight, in the order of the files.
    [[nodiscard]] std::vector<float*> all();
};

// The files in ai/admiral/weights: whole numbers of ai::kWeightStep, each with a comma after it.

void write_weights(const std::filesystem::path& file, Weights weights);
/// Throws BadInput unless the file holds just as many numbers as such a network has.
Weights read_weights(const std::filesystem::path& file, std::size_t layer_count);

}  // namespace seabattle::tune
