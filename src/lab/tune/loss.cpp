#include "lab/tune/loss.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// The policy gradient of what the chosen target has `gained`, and the exact one of what each is
/// known to be `worth`.
void add_policy_errors(Errors& errors, const Transition& transition, float gained,
                       std::span<const float> worth) {
    // Or the products would be denormal, which is slow.
    constexpr double kNegligible = 1e-6;
    const std::vector<double>& chances = transition.policy;
    const auto mean =
        static_cast<float>(std::inner_product(chances.begin(), chances.end(), worth.begin(), 0.0));
    errors[transition.chosen][kScore] += gained;
    for (std::size_t each = 0; each < worth.size(); ++each) {
        if (chances[each] > kNegligible) {
            errors[transition.targets[each]][kScore] +=
                static_cast<float>(chances[each]) * (worth[each] - mean - gained);
        }
    }
}

/// For each target: what its forecast adds, less what its score stands for already.
std::vector<float> worth_of_targets(const Transition& transition, const ShooterLoss& loss) {
    std::vector<float> worth;
    for (const std::size_t cell : transition.targets) {
        const ByAnswer forecast = forecast_at(transition, cell);
        const float deck = forecast[static_cast<std::size_t>(Outcome::hit)] +
                           forecast[static_cast<std::size_t>(Outcome::sunk)];
        const float score = transition.activations.outputs[cell][kScore];
        worth.push_back(loss.weight * loss.policy *
                        (loss.anchor * std::log(deck) - loss.softness * score));
    }
    return worth;
}

}  // namespace

void teach_shooter(const Episode& episode, const ShooterLoss& loss, Gradient& gradient) {
    float left_after = 0;
    float saved = 0;
    for (std::size_t turn = episode.volleys.size(); turn-- > 0;) {
        const Volley& volley = episode.volleys[turn];
        const float left = volley.expected();
        float unexplained = volley.cost + left_after - left;
        for (const Transition& transition : volley.transitions) {
            unexplained -= bad_luck_at(transition, transition.chosen);
        }
        saved = kLambda * saved - unexplained;
        left_after = left;

        for (const Transition& transition : volley.transitions) {
            // A later shot's position has answers still to come, so it has no cost of its own.
            const float overstated = &transition == &volley.transitions.front() ? saved : 0;
            Errors errors =
                side_tasks(transition, unexplained, overstated, kSideTasks * loss.weight);
            add_policy_errors(errors, transition,
                              loss.weight * loss.policy * std::clamp(saved, -5.0F, 5.0F),
                              worth_of_targets(transition, loss));
            gradient.add(transition.input, transition.activations, errors);
        }
    }
}

float excess_cost(const Episode& episode) {
    float excess = -episode.volleys.front().expected();
    for (const Volley& volley : episode.volleys) {
        excess += volley.cost;
        for (const Transition& transition : volley.transitions) {
            excess -= bad_luck_at(transition, transition.chosen);
            for (std::size_t index = 0; index < transition.targets.size(); ++index) {
                excess += static_cast<float>(transition.policy[index]) *
                          bad_luck_at(transition, transition.targets[index]);
            }
        }
    }
    return excess;
}

}  // namespace seabattle::tune
