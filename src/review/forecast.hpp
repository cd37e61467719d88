#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "ai/level.hpp"
#include "rules/observation.hpp"

// How many more misses a shooter will make before the last ship sinks.
//
// The count is taken as beta-binomial over the unmarked water, which is exact when only one-deckers
// are left: the search for k of them has alpha = k and beta = 1. For every other position a small
// network gives alpha and beta. benchmarks/review_fit.cpp fits its weights. Parrot takes no
// notice of any answer, so to it every deck is a one-decker, and its forecast is always exact.
namespace seabattle::review {

struct Matchup {
    ai::Level shooter = ai::Level::captain;
    /// Who hid the fleet; empty for one placed at random.
    std::optional<ai::Level> hider;
};

/// The chance of each number of misses, from none to water_left(), or for Parrot to all the water
/// that it has not fired at.
std::vector<double> forecast_misses(const Observation& seen, const Matchup& matchup);

/// The unmarked cells that hold no ship.
int water_left(const Observation& seen);

inline constexpr std::size_t kFeatureCount = 28;
inline constexpr std::size_t kNeuronCount = 12;

/// Each from 0 to 1 under any rules; the first is always 1.
using Features = std::array<double, kFeatureCount>;
/// The first is always 1.
using Neurons = std::array<double, kNeuronCount + 1>;

Features features_of(const Observation& seen, const Matchup& matchup);

struct Forecaster {
    std::array<Features, kNeuronCount> hidden{};
    Neurons alpha{};
    Neurons beta{};

    [[nodiscard]] Neurons excite(const Features& features) const;
};

/// Turns an output of the network into alpha or beta.
double shape_from(double output);

template <std::size_t Size>
constexpr double dot(const std::array<double, Size>& left, const std::array<double, Size>& right) {
    double sum = 0;
    for (std::size_t index = 0; index < Size; ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

}  // namespace seabattle::review
