#include "lab/tune/training.hpp"

#include <fstream>
#include <numeric>

#include "ai/admiral/trained.hpp"
#include "ai/simulation.hpp"
#include "lab/tune/house_rules.hpp"
#include "lab/tune/optimiser.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

std::vector<float> numbers_of(tune::Weights weights) {
    std::vector<float> numbers;
    for (const float* const weight : weights.all()) {
        numbers.push_back(*weight);
    }
    return numbers;
}

template <std::size_t Width>
void scramble(ai::Row<Width>& row, Random& random) {
    for (float& value : row) {
        value = static_cast<float>(random.fraction() - 0.5);
    }
}

TEST_CASE("The gradient is the slope that a small change of weights shows") {
    Random random{Seed{1}};
    const CellSet choices = cells("A1 B1 A2 B2 C3 E5");
    ai::NetworkInput input{std::vector<ai::Units>(6)};
    input.neighbours = ai::neighbours_among(choices);
    std::vector<ai::Network::Outputs> errors(input.features.size());
    scramble(input.board, random);
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        scramble(input.features[cell], random);
        scramble(errors[cell], random);
    }
    tune::Weights weights{3};
    const std::vector<float*> all = weights.all();
    for (float* const weight : all) {
        *weight = static_cast<float>(0.2 * (random.fraction() - 0.5));
    }
    const auto height = [&] {
        const auto outputs = weights.network().run(input).outputs;
        double sum = 0;
        for (std::size_t cell = 0; cell < errors.size(); ++cell) {
            sum = std::inner_product(errors[cell].begin(), errors[cell].end(),
                                     outputs[cell].begin(), sum);
        }
        return sum;
    };
    tune::Gradient gradient{weights.network()};
    gradient.add(input, weights.network().run(input), errors);
    const std::vector<float> derivatives = numbers_of(gradient.derivatives());

    constexpr float kStep = 0.001F;
    const double before = height();
    for (std::size_t index = 0; index < all.size(); index += 101) {
        const float kept = std::exchange(*all[index], *all[index] + kStep);
        CAPTURE(index);
        CHECK((height() - before) / kStep == Approx(derivatives[index]).margin(0.002));
        *all[index] = kept;
    }
}

TEST_CASE("A file of weights is read back, and refused if it is for another network") {
    tune::Weights weights{ai::kShooterLayers};
    std::ranges::copy(ai::trained_shooter().layers, weights.layers.begin());
    weights.head = *ai::trained_shooter().head;
    const Scratch folder;
    tune::write_weights(folder / "whole", weights);
    CHECK((numbers_of(tune::read_weights(folder / "whole", ai::kShooterLayers)) ==
           numbers_of(weights)));
    const std::size_t layers = GENERATE(3U, 5U);
    CHECK_THROWS_WITH(tune::read_weights(folder / "whole", layers), mentions("does not hold"));
    CHECK_THROWS_WITH(tune::read_weights(folder / "none", 1), mentions("cannot be opened"));
    CHECK_THROWS_WITH(tune::write_weights(folder / "none" / "file", weights),
                      mentions("cannot be written"));
}

TEST_CASE("The same options train the same weights, and another seed others") {
    const auto trained = [](Seed seed) {
        return numbers_of(tune::train(tune::fresh_shooter(Seed{}),
                                      {.only_rules = parse_rules("size=5x5 fleet=3"),
                                       .seed = seed,
                                       .games = 48,
                                       .effort = ai::Effort{16}},
                                      [](auto&&...) {}));
    };
    const std::vector<float> first = trained(Seed{1});
    CHECK((trained(Seed{1}) == first));
    CHECK((trained(Seed{2}) != first));
}

TEST_CASE("The network unlearns a bad habit", "[long]") {
    tune::Weights start = tune::fresh_shooter(Seed{2});
    // It shuns the likeliest cell.
    start.head.bypass[0][0] = -0.3F;
    const auto shots_after = [&](float rate) {
        double shots = 0;
        tune::train(start,
                    {.only_rules = parse_rules("size=5x5 fleet=3"),
                     .games = 2'400,
                     .effort = ai::Effort{16},
                     .rate = rate},
                    [&](int /*games*/, const tune::Weights&, const tune::Scoreboard& board) {
                        shots = board.at("house, uniform, guarded").mean();
                    });
        return shots;
    };
    CHECK(shots_after(0.02F) < shots_after(0) - 0.5);
}

TEST_CASE("A study finds where a shooter comes last, and goes on while that pays") {
    const Rules rules = parse_rules("size=6x6 fleet=2");
    const double excess = GENERATE(0.0, 0.1);
    Random random{Seed{3}};
    attack::PlaceCosts usual{100};
    tune::Study study{rules, usual, random};
    int games = 0;
    for (; !study.is_over(); ++games) {
        const Fleet fleet = study.next_fleet(random);
        study.observe(fleet, ai::sink_in_reading_order(rules, fleet), excess);
    }
    CHECK(games == (excess > 0 ? 80 : 16));
    // Chance would put it in the last two rows about one time in four.
    for (int game = 0; game < 10; ++game) {
        CHECK(study.next_fleet(random).cells().first().row >= 4);
    }
}

TEST_CASE("Training never meets a board and fleet that are held out", "[long]") {
    const std::vector<Rules> held_out = tune::held_out_rules();
    REQUIRE(held_out.size() == 20);
    for (const Touch touch : {Touch::none, Touch::corners, Touch::free}) {
        CHECK(std::ranges::count(held_out, touch, &Rules::touch) > 3);
    }
    CHECK(std::ranges::count_if(held_out, &Rules::has_family_rules) > 3);
    Random random{Seed{1}};
    const tune::Curriculum curriculum;
    for (int draw = 0; draw < 3'000; ++draw) {
        const Rules rules = curriculum.draw_rules(random);
        CHECK(std::ranges::none_of(held_out, [&](const Rules& held) {
            return held.size == rules.size && held.fleet == rules.fleet;
        }));
    }
}

TEST_CASE("Under salvo a study learns where a longer ship is found late too") {
    const Rules rules =
        parse_rules(GENERATE("size=6x6 fleet=3,2 turn=salvo", "size=6x6 fleet=3,2"));
    Random random{Seed{4}};
    attack::PlaceCosts costs{20};
    const Fleet fleet = random_fleet(rules, random);
    for (int game = 0; game < 60; ++game) {
        const Fleet target = random_fleet(rules, random);
        costs.learn(
            rules, target,
            attack::Timeline{ai::sink({ai::Level::commodore, Seed{random.next()}}, rules, target)});
    }
    const auto cost = [&](std::string_view ship) {
        return costs.of(rules, parse_ship(ship, rules.size), fleet);
    };
    CHECK((cost("A1-C1") != cost("B3-D3")) == (rules.turn == Turn::salvo));
}

TEST_CASE("A training game under salvo fires whole volleys") {
    const Rules rules = parse_rules("salvo");
    Random random{Seed{5}};
    const tune::TrainingGame game{
        rules, ai::Wariness{0.5F}, random_fleet(rules, random), {rules, {}}};
    const tune::Episode episode =
        tune::play_episode(game, ai::trained_shooter(), ai::Effort{50}, random);
    CHECK(episode.seen.all_sunk());
    CHECK(episode.volleys.front().transitions.size() == rules.fleet.size());
    CHECK(episode.volleys.front().cost == Approx(5 * tune::cost_of_shot(rules, 5)));
}

TEST_CASE("Under salvo a shot costs as the ships afloat, and otherwise 1") {
    const Rules salvo = parse_rules("salvo");
    CHECK(tune::cost_of_shot(salvo, 4) == Approx(4 * tune::cost_of_shot(salvo, 1)));
    CHECK(tune::cost_of_shot(parse_rules("western"), 4) == 1);
}

}  // namespace
}  // namespace seabattle::testing
