#pragma once

#include "ai/admiral/network.hpp"
#include "ai/admiral/rule_features.hpp"
#include "base/random.hpp"
#include "rules/fleet.hpp"

namespace seabattle::ai {

/// How the place of one ship was drawn, which training needs.
struct PlaceDraw {
    std::vector<Ship> places;
    NetworkInput input;
    Network::Activations activations;
    std::vector<double> chances;
    std::size_t chosen = 0;
};

struct HiddenFleet {
    Fleet fleet;
    /// Empty if the ships kept running out of room, and were placed by chance alone.
    std::vector<PlaceDraw> draws;
};

/// Lays the ships one by one, longest first, each by a softmax of the network's scores.
struct Hider {
    Network network;
    Wariness wariness;
    /// What a deck in each cell takes off the score of its place.
    Grid<double> danger{};
    /// Of the softmax. It is trained at 1.
    double temperature = 1;

    /// It keeps the `longest` ships, if any are given. Mines go anywhere in the room that is left.
    [[nodiscard]] HiddenFleet hide(const Rules& rules, Random& random,
                                   std::span<const Ship> longest = {}) const;
};

}  // namespace seabattle::ai
