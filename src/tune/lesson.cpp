#include "tune/lesson.hpp"

#include <algorithm>

namespace seabattle::tune {
namespace {

using ai::Network;
using Pulls = std::vector<Network::Outputs>;

// The outputs for a cell. The last two begin a group of three, one for each outcome.
constexpr std::size_t kScore = 0;
constexpr std::size_t kShareOfShots = 1;
constexpr std::size_t kForecast = 2;
constexpr std::size_t kGain = 5;

/// What the surprise of the next shot counts for, beside that of this one.
constexpr float kFading = 0.8F;
constexpr float kSideTasks = 0.3F;

float shots_left(const Reading& reading) {
    float shots = 0;
    for (const Network::Outputs& cell : reading.thoughts.outputs) {
        shots += 0.5F + 0.1F * cell[kShareOfShots];
    }
    return shots;
}

ByOutcome forecast_of(const Reading& reading, std::size_t cell) {
    ByOutcome chances = reading.odds[cell];
    float total = 0;
    for (std::size_t outcome = 0; outcome < chances.size(); ++outcome) {
        // Close to exp(output / 4), and much quicker.
        const float output = reading.thoughts.outputs[cell][kForecast + outcome];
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
ByOutcome surprise_at(const Decision& decision, const Reading& reading, std::size_t cell) {
    ByOutcome surprise = forecast_of(reading, cell);
    for (float& each : surprise) {
        each = -each;
    }
    surprise[static_cast<std::size_t>(decision.truth[cell])] += 1;
    return surprise;
}

/// How many shots the answer added to those that the critic expected before it.
float bad_luck_of(const Decision& decision) {
    const ByOutcome surprise = surprise_at(decision, decision.critic, decision.chosen);
    const Network::Outputs& outputs = decision.critic.thoughts.outputs[decision.chosen];
    float shots = 0;
    for (std::size_t outcome = 0; outcome < surprise.size(); ++outcome) {
        shots += surprise[outcome] * outputs[kGain + outcome];
    }
    return shots;
}

/// `gain` is what the shot and its answer added to the length of the game, and `excess` how far the
/// reading overstated the shots left.
Pulls critic_tasks(const Decision& decision, const Reading& reading, float gain, float excess,
                   float weight) {
    Pulls pulls(decision.truth.size());
    for (std::size_t cell = 0; cell < pulls.size(); ++cell) {
        pulls[cell][kShareOfShots] = -0.01F * weight * excess;
        const ByOutcome surprise = surprise_at(decision, reading, cell);
        for (std::size_t outcome = 0; outcome < surprise.size(); ++outcome) {
            pulls[cell][kForecast + outcome] = 0.1F * weight * surprise[outcome];
        }
    }
    const std::size_t output = kGain + static_cast<std::size_t>(decision.truth[decision.chosen]);
    pulls[decision.chosen][output] =
        0.5F * weight * (gain - reading.thoughts.outputs[decision.chosen][output]);
    return pulls;
}

/// Fits the chosen cell's lead over the policy's mean score to the shots that it saved.
void pull_scores(Pulls& pulls, const Decision& decision, float saved, float weight) {
    const auto& outputs = decision.actor.thoughts.outputs;
    float lead = outputs[decision.chosen][kScore];
    for (std::size_t index = 0; index < decision.candidates.size(); ++index) {
        lead -= static_cast<float>(decision.policy[index]) *
                outputs[decision.candidates[index]][kScore];
    }
    const float pull = weight * std::clamp(saved - Network::kShotsPerPoint * lead, -4.0F, 4.0F);
    pulls[decision.chosen][kScore] = pull;
    for (std::size_t index = 0; index < decision.candidates.size(); ++index) {
        constexpr double kNegligible = 1e-6;
        if (const double chance = decision.policy[index]; chance > kNegligible) {
            pulls[decision.candidates[index]][kScore] -= pull * static_cast<float>(chance);
        }
    }
}

}  // namespace

void draw_lessons(Episode episode, float weight, Gradient& actor, Gradient& critic) {
    float left_after = episode.remainder;
    float saved = 0;
    for (std::size_t shot = episode.decisions.size(); shot-- > 0;) {
        Decision& decision = episode.decisions[shot];
        const float left = shots_left(decision.critic);
        const float gain = 1 + left_after - left;
        saved = bad_luck_of(decision) - gain + kFading * saved;
        left_after = left;

        decision.picture.board = decision.critic.board;
        critic.add(decision.picture, decision.critic.thoughts,
                   critic_tasks(decision, decision.critic, gain, saved, weight));

        const float excess = std::clamp(shots_left(decision.actor) - left, -1.0F, 1.0F);
        Pulls pulls = critic_tasks(decision, decision.actor, gain, excess / 4, kSideTasks * weight);
        pull_scores(pulls, decision, saved, weight);
        decision.picture.board = decision.actor.board;
        actor.add(decision.picture, decision.actor.thoughts, pulls);
    }
}

}  // namespace seabattle::tune
