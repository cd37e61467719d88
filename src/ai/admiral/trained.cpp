#include "ai/admiral/trained.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace seabattle::ai {
namespace {

struct Stored {
    std::array<Network::Layer, kShooterLayers> layers;
    Network::Head head;
};

constexpr std::size_t kWeights = sizeof(Stored) / sizeof(float);

// Written by `seabattle-tune train`. As floats they would be a larger download.
constexpr std::array<std::int16_t, kWeights> kShooterSteps{
#include "ai/admiral/weights/shooter.inc"
};

Stored unpacked() {
    std::array<float, kWeights> weights{};
    std::ranges::transform(kShooterSteps, weights.begin(), [](std::int16_t steps) {
        return static_cast<float>(steps) * kWeightStep;
    });
    return std::bit_cast<Stored>(weights);
}

}  // namespace

Network trained_shooter() {
    static const Stored shooter = unpacked();
    return {shooter.layers, &shooter.head};
}

}  // namespace seabattle::ai
