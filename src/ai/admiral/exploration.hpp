#pragma once

#include <span>
#include <vector>

#include "ai/automaton.hpp"
#include "base/random.hpp"

namespace seabattle::ai {

/// The shots that are drawn freely, since a fixed opening could be learned.
inline constexpr std::size_t kOpeningShots = 10;

/// How freely a shot is drawn.
struct Exploration {
    /// In points of score.
    double temperature = 1;
    /// It is heated until it is as hard to guess as one of this many cells.
    double variety = 1;

    /// The chance of each choice, in proportion to exp(score / temperature).
    [[nodiscard]] std::vector<double> chances(std::span<const float> scores) const;
};

/// A policy's own `temperature`, raised for the opening.
Exploration exploration_for(const Observation& seen, State state, double temperature);

/// An index, drawn by chances that add up to 1.
std::size_t draw_index(std::span<const double> chances, Random& random);

}  // namespace seabattle::ai
