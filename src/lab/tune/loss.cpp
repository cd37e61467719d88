#include "lab/tune/loss.hpp"

#include <algorithm>
#include <numeric>

namespace seabattle::tune {
namespace {

using ai::CellNetwork;
using Errors = std::vector<CellNetwork::Outputs>;

// The outputs for a cell. The last two begin a group of three, one for each outcome.
constexpr std::size_t kScore = 0;
constexpr std::size_t kShareOfShots = 1;
constexpr std::size_t kForecast = 2;
constexpr std::size_t kGain = 5;

/// What the surprise of the next shot counts for, beside that of this one.
constexpr float kLambda = 0.8F;
constexpr float kSideTasks = 0.3F;

float shots_left(const ForwardPass& pass) {
    float shots = 0;
    for (const CellNetwork::Outputs& cell : pass.activations.outputs) {
        shots += 0.5F + 0.1F * cell[kShareOfShots];
    }
    return shots;
}

ByOutcome forecast_of(const ForwardPass& pass, std::size_t cell) {
    ByOutcome chances = pass.odds[cell];
    float total = 0;
    for (std::size_t outcome = 0; outcome < chances.size(); ++outcome) {
        // Close to exp(output / 4), and much quicker.
        const float output = pass.activations.outputs[cell][kForecast + outcome];
        float factor = 1 + std::clamp(output, -24.0F, 24.0F) / 64;
        for (int squaring = 0; squaring < 4; ++squaring) {
            factor *= factor;
        }
        total += chances[outcome] *= factor;
    }
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

/// For each outcome at a cell: 1 if it is the true one, less the chance that it was given.
ByOutcome surprise_at(const Transition& transition, const ForwardPass& pass, std::size_t cell) {
    ByOutcome surprise = forecast_of(pass, cell);
    for (float& each : surprise) {
        each = -each;
    }
    surprise[static_cast<std::size_t>(transition.truth[cell])] += 1;
    return surprise;
}

/// How many shots the answer added to those that the critic expected before it.
float bad_luck_of(const Transition& transition) {
    const ByOutcome surprise = surprise_at(transition, transition.critic, transition.chosen);
    const CellNetwork::Outputs& outputs = transition.critic.activations.outputs[transition.chosen];
    float shots = 0;
    for (std::size_t outcome = 0; outcome < surprise.size(); ++outcome) {
        shots += surprise[outcome] * outputs[kGain + outcome];
    }
    return shots;
}

/// `gain` is what the shot and its answer added to the length of the game, and `excess` how far the
/// pass overstated the shots left.
Errors critic_tasks(const Transition& transition, const ForwardPass& pass, float gain, float excess,
                    float weight) {
    Errors errors(transition.truth.size());
    for (std::size_t cell = 0; cell < errors.size(); ++cell) {
        errors[cell][kShareOfShots] = -0.01F * weight * excess;
        const ByOutcome surprise = surprise_at(transition, pass, cell);
        for (std::size_t outcome = 0; outcome < surprise.size(); ++outcome) {
            errors[cell][kForecast + outcome] = 0.1F * weight * surprise[outcome];
        }
    }
    const std::size_t output =
        kGain + static_cast<std::size_t>(transition.truth[transition.chosen]);
    errors[transition.chosen][output] =
        0.5F * weight * (gain - pass.activations.outputs[transition.chosen][output]);
    return errors;
}

/// The policy gradient. Each point that the chosen cell leads by costs `softness` shots, which is a
/// bonus for entropy.
void add_policy_errors(Errors& errors, const Transition& transition, float saved, float softness,
                       float weight) {
    const auto& outputs = transition.actor.activations.outputs;
    float lead = outputs[transition.chosen][kScore];
    for (std::size_t index = 0; index < transition.targets.size(); ++index) {
        lead -= static_cast<float>(transition.policy[index]) *
                outputs[transition.targets[index]][kScore];
    }
    const float error = weight * std::clamp(saved - softness * lead, -4.0F, 4.0F);
    errors[transition.chosen][kScore] = error;
    for (std::size_t index = 0; index < transition.targets.size(); ++index) {
        constexpr double kNegligible = 1e-6;
        if (const double chance = transition.policy[index]; chance > kNegligible) {
            errors[transition.targets[index]][kScore] -= error * static_cast<float>(chance);
        }
    }
}

/// The exact policy gradient of what the targets would gain against the adversary. That judges one
/// ship at a time, and cannot see that ships spread along an orderly sweep are sure to include a
/// late one; so in the endgame, disorder is paid for too.
void add_guard_errors(Errors& errors, const Transition& transition, const LossWeights& weights) {
    std::vector<float> gains = transition.gains;
    for (std::size_t index = 0; index < gains.size() && transition.endgame; ++index) {
        gains[index] -= weights.endgame_softness *
                        transition.actor.activations.outputs[transition.targets[index]][kScore];
    }
    const auto mean = static_cast<float>(
        std::inner_product(transition.policy.begin(), transition.policy.end(), gains.begin(), 0.0));
    for (std::size_t index = 0; index < gains.size(); ++index) {
        errors[transition.targets[index]][kScore] +=
            weights.guard * static_cast<float>(transition.policy[index]) * (gains[index] - mean);
    }
}

}  // namespace

void add_gradients(Episode episode, const LossWeights& weights, Gradient& actor, Gradient& critic) {
    const float weight = weights.game;
    float left_after = 0;
    float saved = 0;
    for (std::size_t shot = episode.transitions.size(); shot-- > 0;) {
        Transition& transition = episode.transitions[shot];
        const float left = shots_left(transition.critic);
        const float gain = 1 + left_after - left;
        saved = bad_luck_of(transition) - gain + kLambda * saved;
        left_after = left;

        transition.input.board = transition.critic.board;
        critic.add(transition.input, transition.critic.activations,
                   critic_tasks(transition, transition.critic, gain, saved, weight));

        const float excess = std::clamp(shots_left(transition.actor) - left, -1.0F, 1.0F);
        Errors errors =
            critic_tasks(transition, transition.actor, gain, excess / 4, kSideTasks * weight);
        add_policy_errors(errors, transition, saved, weights.softness, weight);
        add_guard_errors(errors, transition, weights);
        transition.input.board = transition.actor.board;
        actor.add(transition.input, transition.actor.activations, errors);
    }
}

}  // namespace seabattle::tune
