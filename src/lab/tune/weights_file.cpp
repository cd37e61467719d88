#include "lab/tune/weights_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <fstream>

#include "base/bad_input.hpp"

namespace seabattle::tune {

std::string weights_text(const ai::CellNetwork& network) {
    constexpr std::size_t kOnALine = 8;
    std::string text;
    std::size_t count = 0;
    for (const float weight : std::bit_cast<ai::Weights>(network)) {
        text += fmt::format("{:.4f}F,{}", weight, ++count % kOnALine == 0 ? '\n' : ' ');
    }
    return text;
}

std::string weights_text(const ai::PlacementWeights& weights) {
    std::string text = fmt::format("{:.2f},\n{{\n", weights.packing);
    for (std::size_t site = 0; site < weights.sites.size(); ++site) {
        text += fmt::format("{:.2f},{}", weights.sites.at(site), site % 9 == 8 ? '\n' : ' ');
    }
    text += "},\n{{\n";
    for (const ai::Surroundings& boat : weights.boats) {
        text += fmt::format("{{{:.2f}}},\n", fmt::join(boat, ", "));
    }
    return text + "}},\n";
}

ai::CellNetwork read_weights(const std::filesystem::path& file) {
    std::ifstream in{file};
    if (!in) {
        throw BadInput(fmt::format("{} cannot be opened", file.string()));
    }
    ai::Weights weights{};
    std::string suffix;
    for (float& weight : weights) {
        in >> weight >> suffix;
    }
    if (!in || in >> suffix) {
        throw BadInput(fmt::format("{} does not hold {} weights", file.string(), weights.size()));
    }
    return std::bit_cast<ai::CellNetwork>(weights);
}

}  // namespace seabattle::tune
