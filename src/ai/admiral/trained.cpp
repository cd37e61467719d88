#include "ai/admiral/trained.hpp"

#include <bit>

namespace seabattle::ai {
namespace {

// Written by `seabattle-tune train`.
constexpr auto kClassicNetwork = std::bit_cast<Network>(Weights{
#include "ai/admiral/weights/classic.inc"
});
constexpr auto kSilentNetwork = std::bit_cast<Network>(Weights{
#include "ai/admiral/weights/silent.inc"
});
constexpr auto kWesternNetwork = std::bit_cast<Network>(Weights{
#include "ai/admiral/weights/western.inc"
});

}  // namespace

const Network* network_for(const Rules& rules) {
    if (rules.places_like({})) {
        return rules.sinking == Sinking::silent ? &kSilentNetwork : &kClassicNetwork;
    }
    const Rules western{.fleet = lengths({5, 4, 3, 3, 2}), .touch = Touch::free};
    return rules.places_like(western) && rules.sinking == Sinking::length ? &kWesternNetwork
                                                                          : nullptr;
}

}  // namespace seabattle::ai
