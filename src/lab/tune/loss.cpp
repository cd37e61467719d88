#include "lab/tune/loss.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ai/admiral/policy.hpp"
#include "lab/attack/timeline.hpp"

namespace seabattle::tune {
namespace {

using Errors = std::vector<ai::Network::Outputs>;

// The outputs for a choice. The last two begin a group of three, one for each answer but a miss.
constexpr std::size_t kScore = 0;
constexpr std::size_t kValue = 1;
constexpr std::size_t kForecast = 2;
constexpr std::size_t kChange = 5;

/// What the surprise of the next shot counts for, beside that of this one.
constexpr float kLambda = 0.8F;
constexpr float kSideTasks = 0.6F;

ByAnswer forecast_at(const Transition& transition, std::size_t cell) {
    ByAnswer chances = transition.odds[cell];
    float total = chances.front();
    for (std::size_t answer = 1; answer < kAnswers; ++answer) {
        // Close to exp(output / 4), and much quicker.
        const float output = transition.activations.outputs[cell][kForecast + answer - 1];
        float factor = 1 + std::clamp(output, -24.0F, 24.0F) / 64;
        for (int squaring = 0; squaring < 4; ++squaring) {
            factor *= factor;
        }
        total += chances[answer] *= factor;
    }
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

/// For each answer at a cell: 1 if it is the true one, less the chance that it was given.
ByAnswer surprise_at(const Transition& transition, std::size_t cell) {
    ByAnswer surprise = forecast_at(transition, cell);
    for (float& each : surprise) {
        each = -each;
    }
    surprise[transition.truth[cell]] += 1;
    return surprise;
}

/// How much the true answer at a cell would add to the cost that was expected before it.
float bad_luck_at(const Transition& transition, std::size_t cell) {
    const ByAnswer surprise = surprise_at(transition, cell);
    float cost = 0;
    for (std::size_t answer = 1; answer < kAnswers; ++answer) {
        cost += surprise[answer] * transition.activations.outputs[cell][kChange + answer - 1];
    }
    return cost;
}

/// `unexplained` is what the shot added to the expected cost beyond its luck, and `excess` how far
/// the cost to come was overstated.
Errors side_tasks(const Transition& transition, float unexplained, float excess, float weight) {
    Errors errors(transition.truth.size());
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        errors[cell][kValue] = -0.01F * weight * std::clamp(excess, -6.0F, 6.0F);
        const ByAnswer surprise = surprise_at(transition, cell);
        for (std::size_t answer = 1; answer < kAnswers; ++answer) {
            errors[cell][kForecast + answer - 1] = 0.1F * weight * surprise[answer];
            if (cell == transition.chosen) {
                errors[cell][kChange + answer - 1] = 0.5F * weight * unexplained * surprise[answer];
            }
        }
    }
    return errors;
}

/// A softmax's choices, by their indices among the outputs.
struct Choices {
    std::span<const std::size_t> indices;
    std::span<const double> chances;
    std::size_t chosen = 0;
};

/// The policy gradient of what the chosen one has `gained`, and the exact one of what each is known
/// to be `worth`.
void add_policy_errors(Errors& errors, const Choices& choices, float gained,
                       std::span<const float> worth) {
    // Or the products would be denormal, which is slow.
    constexpr double kNegligible = 1e-6;
    const auto mean = static_cast<float>(
        std::inner_product(choices.chances.begin(), choices.chances.end(), worth.begin(), 0.0));
    errors[choices.chosen][kScore] += gained;
    for (std::size_t each = 0; each < worth.size(); ++each) {
        if (choices.chances[each] > kNegligible) {
            errors[choices.indices[each]][kScore] +=
                static_cast<float>(choices.chances[each]) * (worth[each] - mean - gained);
        }
    }
}

/// For each target, to the entropy bonus and the anchor.
std::vector<float> worth_of_targets(const Transition& transition, const ShooterLoss& loss) {
    // The anchor is a policy that fires at a cell as often as this power of its forecast.
    constexpr float kSharpness = 25;
    const float anchor = loss.anchor * (1 - transition.endgame);
    const float entropy = loss.entropy.always + loss.entropy.endgame * transition.endgame;
    std::vector<float> worth;
    for (const std::size_t cell : transition.targets) {
        const ByAnswer forecast = forecast_at(transition, cell);
        const float deck = forecast[static_cast<std::size_t>(Outcome::hit)] +
                           forecast[static_cast<std::size_t>(Outcome::sunk)];
        const float logit =
            transition.activations.outputs[cell][kScore] / static_cast<float>(ai::Policy::kGuarded);
        worth.push_back(loss.weight * loss.policy *
                        (anchor * (kSharpness * std::log(deck) - logit) - entropy * logit));
    }
    return worth;
}

/// About what the game would have cost with the drawn ship in this place instead.
float cost_with(const Ship& place, double others_found, const Rules& rules,
                const attack::Timeline& timeline) {
    const double found = timeline.finds(place);
    const int spared = timeline.spared(rules.berth(place.cells()) - place.cells(), found);
    return rules.turn == Turn::salvo ? cost_of_shot(rules, 1) * static_cast<float>(found - spared)
                                     : static_cast<float>(std::max(found, others_found) - spared);
}

}  // namespace

void teach_shooter(const Episode& episode, const ShooterLoss& loss, Gradient& gradient) {
    float left_after = 0;
    float saved = 0;
    for (std::size_t shot = episode.transitions.size(); shot-- > 0;) {
        const Transition& transition = episode.transitions[shot];
        const float left = ai::cost_left(transition.activations);
        const float unexplained =
            transition.cost + left_after - left - bad_luck_at(transition, transition.chosen);
        saved = kLambda * saved - unexplained;
        left_after = left;

        Errors errors = side_tasks(transition, unexplained, saved, kSideTasks * loss.weight);
        add_policy_errors(errors, {transition.targets, transition.policy, transition.chosen},
                          loss.weight * loss.policy * std::clamp(saved, -5.0F, 5.0F),
                          worth_of_targets(transition, loss));
        gradient.add(transition.input, transition.activations, errors);
    }
}

float excess_cost(const Episode& episode) {
    float excess = -ai::cost_left(episode.transitions.front().activations);
    for (const Transition& transition : episode.transitions) {
        excess += transition.cost - bad_luck_at(transition, transition.chosen);
        for (std::size_t index = 0; index < transition.targets.size(); ++index) {
            excess += static_cast<float>(transition.policy[index]) *
                      bad_luck_at(transition, transition.targets[index]);
        }
    }
    return excess;
}

void teach_hider(const TrainingGame& game, const Episode& episode, EntropyBonus entropy,
                 Gradient& gradient) {
    // The timeline is far less noisy than the game's own length, and it is what a trick goes by.
    // But it is a little biased, which the fleets that Admiral really lays cannot afford.
    const float trust = game.wariness == ai::kFullyWary ? 0 : 1.2F;
    const float excess = excess_cost(episode);
    const attack::Timeline timeline{episode.seen};
    for (const ai::PlaceDraw& draw : game.hidden.draws) {
        const Ship& ship = draw.places[draw.chosen];
        const bool shortest = ship.length() == game.rules.fleet.back();
        const float softness = entropy.always + (shortest ? entropy.endgame : 0);
        const float told = shortest ? trust : 0;
        const double others_found = timeline.finds_all(game.hidden.fleet.ships(), ship);
        const float share = 1 / static_cast<float>(draw.places.size());
        std::vector<std::size_t> indices;
        std::vector<float> worth;
        float gained = excess;
        for (const Ship& place : draw.places) {
            const ai::Network::Outputs& outputs = draw.activations.outputs[indices.size()];
            indices.push_back(indices.size());
            gained -= share * outputs[kValue];
            worth.push_back(
                (told > 0 ? told * cost_with(place, others_found, game.rules, timeline) : 0) -
                softness * outputs[kScore]);
        }
        Errors errors(indices.size());
        for (ai::Network::Outputs& error : errors) {
            error[kValue] = 0.2F * share * gained;
        }
        add_policy_errors(errors, {indices, draw.chances, draw.chosen}, gained, worth);
        gradient.add(draw.input, draw.activations, errors);
    }
}

}  // namespace seabattle::tune
