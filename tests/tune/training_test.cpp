#include "tune/training.hpp"

#include <bit>
#include <fstream>
#include <numeric>

#include "ai/admiral/trained.hpp"
#include "ai/baselines.hpp"
#include "ai/simple_levels.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/scratch.hpp"
#include "tune/learner.hpp"
#include "tune/shelter_training.hpp"
#include "tune/weights_file.hpp"

namespace seabattle::testing {
namespace {

ai::Weights random_weights(Random& random) {
    ai::Weights weights{};
    for (float& weight : weights) {
        weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
    }
    return weights;
}

template <std::size_t Width>
void scramble(ai::Row<Width>& row, Random& random) {
    for (float& value : row) {
        value = static_cast<float>(random.fraction() - 0.5);
    }
}

TEST_CASE("The gradient is the slope that a small change of weights shows") {
    Random random{Seed{1}};
    ai::Picture picture{cells("A1 B1 A2 B2 C3 E5")};
    std::vector<ai::Network::Outputs> pulls(picture.cells.size());
    scramble(picture.board, random);
    for (std::size_t cell = 0; cell < pulls.size(); ++cell) {
        scramble(picture.features[cell], random);
        scramble(pulls[cell], random);
    }
    const auto height = [&](const ai::Weights& weights) {
        const auto outputs = std::bit_cast<ai::Network>(weights).run(picture).outputs;
        double sum = 0;
        for (std::size_t cell = 0; cell < pulls.size(); ++cell) {
            sum = std::inner_product(pulls[cell].begin(), pulls[cell].end(), outputs[cell].begin(),
                                     sum);
        }
        return sum;
    };
    const ai::Weights weights = random_weights(random);
    const auto network = std::bit_cast<ai::Network>(weights);
    tune::Gradient gradient{network};
    gradient.add(picture, network.run(picture), pulls);
    const auto slopes = std::bit_cast<ai::Weights>(gradient.slopes());

    constexpr float kStep = 0.001F;
    for (std::size_t index = 0; index < weights.size(); index += 101) {
        ai::Weights moved = weights;
        moved[index] += kStep;
        CAPTURE(index);
        CHECK((height(moved) - height(weights)) / kStep == Approx(slopes[index]).margin(0.002));
    }
}

TEST_CASE("A file of weights is read back, and refused if it is cut short") {
    const ai::Network& network = *ai::network_for({});
    const std::string text = tune::weights_text(network);
    const Scratch folder;
    std::ofstream{folder.path() / "whole"} << text;
    std::ofstream{folder.path() / "cut"} << text.substr(0, text.size() / 2);
    CHECK((std::bit_cast<ai::Weights>(tune::read_weights(folder.path() / "whole")) ==
           std::bit_cast<ai::Weights>(network)));
    CHECK_THROWS_WITH(tune::read_weights(folder.path() / "cut"), mentions("does not hold"));
}

TEST_CASE("The same course trains the same weights, and another seed others") {
    const auto trained = [](Seed seed) {
        const tune::Course course{.rules = parse_rules("size=5x5 fleet=3"),
                                  .seed = seed,
                                  .games = 40,
                                  .effort = ai::Effort{16}};
        return std::bit_cast<ai::Weights>(tune::train(course, [](int, const tune::Scoreboard&) {}));
    };
    const ai::Weights first = trained(Seed{1});
    CHECK((trained(Seed{1}) == first));
    CHECK((trained(Seed{2}) != first));
}

TEST_CASE("Training teaches a network that shuns the likeliest cell to do better", "[long]") {
    Random random{Seed{2}};
    ai::Network contrary = tune::Learner::newborn(random);
    contrary.bypass[0][0] = -0.3F;
    const auto shots_after = [&](float rate) {
        double shots = 0;
        tune::train({.start = contrary,
                     .rules = parse_rules("size=5x5 fleet=3"),
                     .games = 1'200,
                     .effort = ai::Effort{16},
                     .rate = rate},
                    [&](int /*games*/, const tune::Scoreboard& board) {
                        shots = board.at("uniform").mean();
                    });
        return shots;
    };
    CHECK(shots_after(0.05F) < shots_after(0) - 0.5);
}

TEST_CASE("Training teaches the one-deckers to outlast the two searches", "[long]") {
    const Rules rules = parse_rules("size=5x5 fleet=1,1,1");
    const auto shots_with = [&](const ai::Instincts& instincts) {
        Random random{Seed{4}};
        const Fleet start = random_fleet(rules, random);
        tune::Estimate shots;
        for (int game = 0; game < 1'000; ++game) {
            const Fleet fleet = ai::shelter_boats(rules, start, instincts, {}, random).fleet;
            for (const auto search : {ai::aim_as_captain, ai::aim_by_posterior}) {
                const auto aim = [&](const Observation& seen) {
                    return search(seen, 1, random).at(0);
                };
                shots.add(static_cast<double>(tune::shots_at(fleet, rules, aim).size()));
            }
        }
        return shots.mean();
    };
    const auto taught_by = [&](int fleets) {
        return tune::train_instincts({rules, Seed{3}, fleets}, 15, [](auto&&...) {});
    };
    CHECK(shots_with(taught_by(8'000)) > shots_with(taught_by(100)) + 0.2);
}

}  // namespace
}  // namespace seabattle::testing
