#pragma once

#include "ai/admiral/rule_features.hpp"
#include "rules/ship.hpp"

namespace seabattle::ai {

/// The hider's input: the `places` that the next ship may take, with the first ones `placed`.
NetworkInput place_features(const Rules& rules, Wariness wariness, std::span<const Ship> placed,
                            std::span<const Ship> places);

}  // namespace seabattle::ai
