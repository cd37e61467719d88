#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "ai/admiral/network.hpp"
#include "ai/census.hpp"
#include "tune/trials.hpp"

namespace seabattle::tune {

struct Course {
    /// With none, training starts from the likeliest cell.
    std::optional<ai::Network> start;
    Rules rules;
    Seed seed{};
    int games = 100'000;
    ai::Effort effort{128};
    /// The optimiser's step at the start. It falls to 0 by the end.
    float rate = 0.003F;
    /// In points of score, at the start. It falls to a third by the end.
    double temperature = 0.15;
    /// See Sparring.
    std::map<std::string, double> shares;
};

/// The shots of the latest games, by the fleet's family.
using Scoreboard = std::map<std::string, Estimate>;

/// Calls `report` now and then with the number of games played.
ai::Network train(const Course& course, const std::function<void(int, const Scoreboard&)>& report);

}  // namespace seabattle::tune
