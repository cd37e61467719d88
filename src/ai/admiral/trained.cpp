#include "ai/admiral/trained.hpp"

#include <bit>

namespace seabattle::ai {
namespace {

struct Stored {
    std::array<Network::Layer, kShooterLayers> layers;
    Network::Head head;
};

// Written by `seabattle-tune train`.
constexpr auto kShooter = std::bit_cast<Stored>(std::array<float, sizeof(Stored) / sizeof(float)>{
#include "ai/admiral/weights/shooter.inc"
});

}  // namespace

Network trained_shooter() {
    return {kShooter.layers, &kShooter.head};
}

}  // namespace seabattle::ai
