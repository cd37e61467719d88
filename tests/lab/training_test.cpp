#include "lab/tune/training.hpp"

#include <bit>
#include <fstream>
#include <numeric>

#include "ai/admiral/training.hpp"
#include "ai/simulation.hpp"
#include "lab/attack/sleuth.hpp"
#include "lab/tune/optimiser.hpp"
#include "lab/tune/placement_training.hpp"
#include "lab/tune/weights_file.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/scratch.hpp"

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
    ai::NetworkInput input{cells("A1 B1 A2 B2 C3 E5")};
    std::vector<ai::CellNetwork::Outputs> errors(input.cells.size());
    scramble(input.board, random);
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        scramble(input.features[cell], random);
        scramble(errors[cell], random);
    }
    const auto height = [&](const ai::Weights& weights) {
        const auto outputs = std::bit_cast<ai::CellNetwork>(weights).run(input).outputs;
        double sum = 0;
        for (std::size_t cell = 0; cell < errors.size(); ++cell) {
            sum = std::inner_product(errors[cell].begin(), errors[cell].end(),
                                     outputs[cell].begin(), sum);
        }
        return sum;
    };
    const ai::Weights weights = random_weights(random);
    const auto network = std::bit_cast<ai::CellNetwork>(weights);
    tune::Gradient gradient{network};
    gradient.add(input, network.run(input), errors);
    const auto derivatives = std::bit_cast<ai::Weights>(gradient.derivatives());

    constexpr float kStep = 0.001F;
    for (std::size_t index = 0; index < weights.size(); index += 101) {
        ai::Weights moved = weights;
        moved[index] += kStep;
        CAPTURE(index);
        CHECK((height(moved) - height(weights)) / kStep ==
              Approx(derivatives[index]).margin(0.002));
    }
}

TEST_CASE("A file of weights is read back, and refused if it is cut short") {
    const ai::CellNetwork& network = *ai::training_for({}).guarded.network;
    const std::string text = tune::weights_text(network);
    const Scratch folder;
    std::ofstream{folder.path() / "whole"} << text;
    std::ofstream{folder.path() / "cut"} << text.substr(0, text.size() / 2);
    CHECK((std::bit_cast<ai::Weights>(tune::read_weights(folder.path() / "whole")) ==
           std::bit_cast<ai::Weights>(network)));
    CHECK_THROWS_WITH(tune::read_weights(folder.path() / "cut"), mentions("does not hold"));
    CHECK_THROWS_WITH(tune::read_weights(folder.path() / "none"), mentions("cannot be opened"));
}

TEST_CASE("The same options train the same weights, and another seed others") {
    const auto trained = [](Seed seed) {
        const tune::TrainingOptions options{.rules = parse_rules("size=5x5 fleet=3"),
                                            .seed = seed,
                                            .games = 40,
                                            .effort = ai::Effort{16}};
        return std::bit_cast<ai::Weights>(
            tune::train(options, [](int, const tune::Scoreboard&) {}));
    };
    const ai::Weights first = trained(Seed{1});
    CHECK((trained(Seed{1}) == first));
    CHECK((trained(Seed{2}) != first));
}

TEST_CASE("Training teaches a network that shuns the likeliest cell to do better", "[long]") {
    Random random{Seed{2}};
    ai::CellNetwork contrary = tune::Optimiser::initial_network(random);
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

TEST_CASE("Training cures a placement of a habit that a sleuth punishes", "[long]") {
    const Rules rules = parse_rules("size=6x6 fleet=3,1");
    const auto shots_with = [&](const ai::PlacementWeights& weights) {
        Random random{Seed{4}};
        const auto draw = [&] { return ai::draw_placement(rules, weights, {}, random).fleet; };
        std::vector<Fleet> examples;
        std::generate_n(std::back_inserter(examples), 200, draw);
        const attack::Sleuth sleuth{rules, examples, random};
        const auto aim = [&](const Observation& seen) { return sleuth.aim(seen, 1, random); };
        Estimate shots;
        while (shots.count() < 200) {
            shots.add(static_cast<double>(ai::fire_until_sunk(rules, draw(), aim).shots().size()));
        }
        return shots.mean();
    };
    constexpr std::size_t kBorderWeight = 4;
    ai::PlacementWeights inland;
    for (ai::Surroundings& boat : inland.boats) {
        boat.at(kBorderWeight) = -2;
    }
    const ai::PlacementWeights trained = tune::train_placement(
        inland, {.rules = rules, .seed = Seed{3}, .rounds = 4, .games = 200}, [](auto&&...) {});
    CHECK(trained.boats.front().at(kBorderWeight) > -2);
    CHECK(shots_with(trained) > shots_with(inland) + 2);
}

}  // namespace
}  // namespace seabattle::testing
