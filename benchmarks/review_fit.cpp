// Fits the network of review/forecast.hpp to trial games, and prints forecast_weights.hpp.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <cstdio>
#include <vector>

#include "ai/simulation.hpp"
#include "flags/flags.hpp"
#include "review/forecast.hpp"
#include "support/random_rules.hpp"

namespace seabattle::review {
namespace {

constexpr Seed kFitSeed{20'001};

struct Example {
    Features features{};
    double water = 0;
    /// That were still to come.
    double misses = 0;
};

/// Half classic, a third among the presets, and the rest house rules.
Rules draw_rules(Random& random) {
    const int lot = random.below(6);
    if (lot < 3) {
        return {};
    }
    return lot < 5 ? random.pick(presets()).rules
                   : testing::any_rules(random, BoardSize::kMaxSide, Rules::kMaxShips);
}

void add_game(std::vector<Example>& examples, Random& random) {
    const Rules rules = draw_rules(random);
    const auto levels = ai::kLevelWords.values();
    // Parrot's forecast is exact, and needs no fitting.
    Matchup matchup{random.pick(std::vector(levels.begin() + 1, levels.end()))};
    if (random.below(4) > 0) {
        matchup.hider = random.pick(levels);
    }
    const Fleet fleet = matchup.hider
                            ? ai::Computer{*matchup.hider, Seed{random.next()}}.place(rules)
                            : random_fleet(rules, random);
    const std::size_t first = examples.size();
    const ai::Shooter shooter = ai::Computer{matchup.shooter, Seed{random.next()}}.shooter(rules);
    const Observation end = ai::fire_until_sunk(rules, fleet, [&](const Observation& seen) {
        // Neighbouring positions are nearly the same, so one in three is enough.
        if (rules.turn == Turn::salvo || random.below(3) == 0) {
            examples.push_back({features_of(seen, matchup), static_cast<double>(water_left(seen)),
                                -static_cast<double>(seen.misses().size())});
        }
        // As in a game between equals, a salvo shrinks as the ships sink.
        const int guns = rules.turn == Turn::salvo ? static_cast<int>(seen.afloat().size()) : 1;
        return shooter(seen, guns).cells;
    });
    for (std::size_t index = first; index < examples.size(); ++index) {
        Example& example = examples[index];
        example.misses = std::min(example.misses + end.misses().size(), example.water);
    }
}

double digamma(double x) {
    double sum = 0;
    for (; x < 4; ++x) {
        sum -= 1 / x;
    }
    return sum + std::log(x) - 1 / (2 * x) - 1 / (12 * x * x) + 1 / (120 * x * x * x * x);
}

/// Adds the gradient of the example's log-likelihood to `slope`.
void add_slope(const Forecaster& network, const Example& example, Forecaster& slope) {
    const Neurons neurons = network.excite(example.features);
    const double alpha = shape_from(dot(network.alpha, neurons));
    const double beta = shape_from(dot(network.beta, neurons));
    const double shared = digamma(alpha + beta) - digamma(alpha + beta + example.water);
    const double by_alpha = alpha * (shared + digamma(alpha + example.misses) - digamma(alpha));
    const double by_beta =
        beta * (shared + digamma(beta + example.water - example.misses) - digamma(beta));
    for (std::size_t neuron = 0; neuron < neurons.size(); ++neuron) {
        slope.alpha[neuron] += by_alpha * neurons[neuron];
        slope.beta[neuron] += by_beta * neurons[neuron];
    }
    for (std::size_t neuron = 1; neuron < neurons.size(); ++neuron) {
        const double flatness = 1 - neurons[neuron] * neurons[neuron];
        const double by_input =
            (by_alpha * network.alpha[neuron] + by_beta * network.beta[neuron]) * flatness *
            std::sqrt(flatness);
        for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
            slope.hidden[neuron - 1][feature] += by_input * example.features[feature];
        }
    }
}

std::vector<double*> weights_of(Forecaster& network) {
    std::vector<double*> weights;
    const auto list = [&](auto& row) {
        for (double& weight : row) {
            weights.push_back(&weight);
        }
    };
    std::ranges::for_each(network.hidden, list);
    list(network.alpha);
    list(network.beta);
    return weights;
}

/// Maximum likelihood, by Adam with a falling rate.
Forecaster fit(const std::vector<Example>& examples, Random& random) {
    constexpr int kSteps = 60'000;
    constexpr int kBatch = 256;
    constexpr double kFirstRate = 0.01;
    Forecaster network;
    Forecaster slope;
    const std::vector<double*> weights = weights_of(network);
    const std::vector<double*> slopes = weights_of(slope);
    std::vector<double> momentum(weights.size());
    std::vector<double> scale(weights.size(), 1);
    for (double* const weight : weights) {
        *weight = 0.6 * (random.fraction() - 0.5);
    }
    for (int step = 0; step < kSteps; ++step) {
        slope = {};
        for (int drawn = 0; drawn < kBatch; ++drawn) {
            add_slope(network, random.pick(examples), slope);
        }
        const double rate = kFirstRate * (kSteps - step) / kSteps;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const double push = *slopes[index];
            momentum[index] += 0.1 * (push - momentum[index]);
            scale[index] += 0.005 * (push * push - scale[index]);
            *weights[index] += rate * momentum[index] / std::sqrt(scale[index] + 1e-9);
        }
    }
    return network;
}

void print(const Forecaster& network) {
    fmt::print(
        "#pragma once\n\n#include \"review/forecast.hpp\"\n\n"
        "// Printed by review_fit; docs/reference/architecture.md has the command.\n"
        "namespace seabattle::review {{\n\ninline constexpr Forecaster kFittedNetwork{{\n"
        ".hidden = {{{{\n");
    for (const Features& row : network.hidden) {
        fmt::print("{{{:.3f}}},\n", fmt::join(row, ", "));
    }
    fmt::print("}}}},\n.alpha = {{{:.3f}}},\n.beta = {{{:.3f}}},\n}};\n\n",
               fmt::join(network.alpha, ", "), fmt::join(network.beta, ", "));
    fmt::print("}}  // namespace seabattle::review\n");
}

}  // namespace
}  // namespace seabattle::review

int main(int argc, char** argv) try {
    using namespace seabattle;
    int games = 16'000;
    const flags::Program program{
        .summary = "Fits the forecast behind the chance of winning, and prints its header",
        .flags = {flags::variable("--games", "Trial games", games, flags::Range{100, 1'000'000})}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }

    Random random{review::kFitSeed};
    std::vector<review::Example> examples;
    for (int game = 0; game < games; ++game) {
        review::add_game(examples, random);
    }
    review::print(review::fit(examples, random));
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
