#include "ai/admiral/trained.hpp"

#include <bit>

namespace seabattle::ai {
namespace {

template <std::size_t Layers>
struct Stored {
    std::array<Network::Layer, Layers> layers;
    Network::Head head;
};

template <std::size_t Layers>
using Numbers = std::array<float, sizeof(Stored<Layers>) / sizeof(float)>;

// Written by `seabattle-tune train`.
constexpr auto kShooter = std::bit_cast<Stored<kShooterLayers>>(Numbers<kShooterLayers>{
#include "ai/admiral/weights/shooter.inc"
});
constexpr auto kHider = std::bit_cast<Stored<kHiderLayers>>(Numbers<kHiderLayers>{
#include "ai/admiral/weights/hider.inc"
});

}  // namespace

Network trained_shooter() {
    return {kShooter.layers, &kShooter.head};
}

Network trained_hider() {
    return {kHider.layers, &kHider.head};
}

}  // namespace seabattle::ai
