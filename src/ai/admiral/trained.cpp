#include "ai/admiral/trained.hpp"

#include <bit>

namespace seabattle::ai {
namespace {

struct Stored {
    std::array<Network::Layer, kShooterLayers> layers;
    Network::Head head;
};

constexpr auto kShooter = [] {
    // Written by `seabattle-tune train`.
    std::array<float, sizeof(Stored) / sizeof(float)> weights{
#include "ai/admiral/weights/shooter.inc"
    };
    for (float& weight : weights) {
        weight *= kWeightStep;
    }
    return std::bit_cast<Stored>(weights);
}();

}  // namespace

Network trained_shooter() {
    return {kShooter.layers, &kShooter.head};
}

}  // namespace seabattle::ai
