#include "tune/learner.hpp"

#include <cmath>

namespace seabattle::tune {

using ai::Network;

Network Learner::newborn(Random& random) {
    Network network;
    for (std::size_t index = 0; index < Network::kBypass; ++index) {
        const double spread = index < Network::kToOutput ? 0.5 : 0.1;
        network.weights[index] = static_cast<float>(spread * (random.fraction() - 0.5));
    }
    return network;
}

void Learner::nudge(const ai::BoardFeatures& board, const ai::CellFeatures& cell,
                    const Network::Units& units, float pull) {
    Network::Units back{};
    for (std::size_t unit = 0; unit < Network::kUnits; ++unit) {
        gradient_[Network::kToOutput + unit] += pull * units[unit];
        const float through = pull * network_.weights[Network::kToOutput + unit];
        back[unit] = units[unit] > 0 ? through : 0;
    }
    const auto spread = [&](std::size_t first, const auto& inputs) {
        for (const float input : inputs) {
            for (std::size_t unit = 0; unit < Network::kUnits; ++unit) {
                gradient_[first + unit] += back[unit] * input;
            }
            first += Network::kUnits;
        }
    };
    spread(Network::kFromCell, cell);
    spread(Network::kFromBoard, board);
    for (std::size_t input = 0; input < Network::kCellInputs; ++input) {
        gradient_[Network::kBypass + input] += pull * cell[input];
    }
}

void Learner::step(float rate) {
    constexpr float kQuick = 0.2F;
    constexpr float kSlow = 0.005F;
    // Keeps the averages of a dead unit from becoming denormal, which is slow.
    constexpr float kTrace = 1e-10F;
    warmth_ += kSlow * (1 - warmth_);
    for (std::size_t index = 0; index < Network::kWeights; ++index) {
        const float gradient = gradient_[index];
        mean_[index] += kQuick * (gradient + kTrace - mean_[index]);
        mean_square_[index] += kSlow * (gradient * gradient + kTrace - mean_square_[index]);
        network_.weights[index] += rate * mean_[index] / std::sqrt(mean_square_[index] / warmth_);
    }
    gradient_ = {};
}

}  // namespace seabattle::tune
