#include "lab/tune/placement_training.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "ai/simulation.hpp"
#include "lab/attack/sleuth.hpp"

namespace seabattle::tune {
namespace {

/// The packing, the sites, and the surroundings, which all one-deckers share.
constexpr std::size_t kParameters = 1 + ai::kSiteKinds + std::tuple_size_v<ai::Surroundings>;
using Parameters = std::array<double, kParameters>;

Parameters joined(double packing, std::span<const double> sites, const ai::Surroundings& boats) {
    Parameters all{packing};
    std::ranges::copy(boats, std::ranges::copy(sites, all.begin() + 1).out);
    return all;
}

ai::PlacementWeights weights_of(const Parameters& all) {
    ai::PlacementWeights weights{all.front()};
    std::copy_n(all.begin() + 1, ai::kSiteKinds, weights.sites.begin());
    for (ai::Surroundings& boat : weights.boats) {
        std::copy_n(all.begin() + 1 + ai::kSiteKinds, boat.size(), boat.begin());
    }
    return weights;
}

/// What each parameter multiplies in this fleet's weight.
Parameters features_of(const Rules& rules, const ai::DrawnFleet& drawn) {
    std::array<double, ai::kSiteKinds> sites{};
    for (const Ship& ship : drawn.fleet.ships()) {
        sites.at(ai::site_of(ship, rules.size)) += ship.length().decks() > 1 ? 1 : 0;
    }
    return joined(ai::room_for_boats(rules, drawn.fleet).size(), sites, drawn.gradient);
}

/// The natural gradient: a ridge regression of the reward on the features, by coordinate descent.
Parameters regression(std::vector<Parameters> features, std::vector<double> rewards) {
    constexpr double kRidge = 0.3;
    const auto games = static_cast<double>(rewards.size());
    Parameters variances{};
    for (std::size_t part = 0; part < kParameters; ++part) {
        double mean = 0;
        for (const Parameters& game : features) {
            mean += game[part] / games;
        }
        for (Parameters& game : features) {
            game[part] -= mean;
            variances[part] += game[part] * game[part] / games;
        }
    }
    Parameters slopes{};
    for (std::size_t sweep = 0; sweep < 30 * kParameters; ++sweep) {
        const std::size_t part = sweep % kParameters;
        double covariance = 0;
        for (std::size_t game = 0; game < rewards.size(); ++game) {
            covariance += features[game][part] * rewards[game] / games;
        }
        // The constant keeps a rare feature from leaping on the luck of a few games.
        const double ridge = kRidge * variances[part] + 0.03;
        const double change = (covariance - ridge * slopes[part]) / (variances[part] + ridge);
        slopes[part] += change;
        for (std::size_t game = 0; game < rewards.size(); ++game) {
            rewards[game] -= change * features[game][part];
        }
    }
    return slopes;
}

}  // namespace

ai::PlacementWeights train_placement(ai::PlacementWeights weights, const PlacementOptions& options,
                                     const std::function<void(int, const Scoreboard&)>& report) {
    // In shots, for each deck in a cell and each share by which that cell is too full.
    constexpr double kPenalty = 8;
    const Rules& rules = options.rules;
    Random random{derive(options.seed, "placement")};
    Parameters parameters = joined(weights.packing, weights.sites, weights.boats.front());
    Parameters mean{};
    for (int round = 0; round < options.rounds; ++round) {
        weights = weights_of(parameters);
        std::vector<Fleet> examples;
        examples.reserve(static_cast<std::size_t>(options.games));
        for (int game = 0; game < options.games; ++game) {
            examples.push_back(ai::draw_placement(rules, weights, {}, random).fleet);
        }
        const attack::Sleuth sleuth{rules, examples, random};
        const Grid<double> shares = attack::occupancy(examples);

        std::vector<Parameters> features;
        std::vector<double> rewards;
        Scoreboard board;
        for (int game = 0; game < options.games; ++game) {
            const ai::DrawnFleet drawn = ai::draw_placement(rules, weights, {}, random);
            const auto aim = [&](const Observation& seen) { return sleuth.aim(seen, 1, random); };
            auto reward =
                static_cast<double>(ai::fire_until_sunk(rules, drawn.fleet, aim).shots().size());
            board["sleuth"].add(reward);
            for (const Cell cell : drawn.fleet.cells()) {
                reward -= kPenalty * std::max(shares[cell] - options.fullest, 0.0);
            }
            features.push_back(features_of(rules, drawn));
            rewards.push_back(reward);
        }
        board["corner"].add(shares[Cell{}]);
        report((round + 1) * options.games, board);

        const Parameters slopes = regression(features, rewards);
        const int averaged = round - options.rounds / 2 + 1;
        for (std::size_t part = 0; part < kParameters; ++part) {
            parameters[part] += options.rate * slopes[part];
            mean[part] += (parameters[part] - mean[part]) / std::max(averaged, 1);
        }
    }
    return weights_of(mean);
}

}  // namespace seabattle::tune
