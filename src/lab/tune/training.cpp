#include "lab/tune/training.hpp"

#include <algorithm>
#include <utility>

#include "lab/tune/loss.hpp"
#include "lab/tune/optimiser.hpp"

namespace seabattle::tune {
namespace {

constexpr int kGamesPerStep = 16;
/// The adversary must follow the policy faster than that changes.
constexpr double kAdversaryHorizon = 400;
constexpr int kGamesPerReport = 10'000;
/// The critic learns alone at first, since its early errors would only mislead.
constexpr int kMostWarmUpGames = 4'000;
/// Games against an acquaintance are several times noisier than the rest.
constexpr float kWeightOfAcquaintance = 0.3F;

/// A fleet with little room for its one-deckers is cheap even if they are placed with cunning.
float guard_weight(const Rules& rules, const TrainingGame& game) {
    const bool loose = game.family == ai::Family::uniform || game.family == ai::Family::sequential;
    return loose && rules.fleet.back() == Length{1} ? 0.1F : 1;
}

ai::CellNetwork critic_from(ai::CellNetwork actor) {
    for (ai::CellNetwork::Layer& layer : actor.layers) {
        std::fill_n(layer.board.begin() + kFirstPrivileged, kPrivileged, ai::Units{});
    }
    return actor;
}

/// Rises from 0 over the first games, while the optimiser's means settle.
float eased_in(int games) {
    return std::clamp(static_cast<float>(games) / 1'000, 0.0F, 1.0F);
}

}  // namespace

ai::CellNetwork train(const TrainingOptions& options,
                      const std::function<void(int, const Scoreboard&)>& report) {
    Random random{derive(options.seed, "train")};
    OpponentPool opponents{options.rules, options.shares};
    attack::PlaceCosts costs{options.rules, kAdversaryHorizon};
    Optimiser actor{options.start ? *options.start : Optimiser::initial_network(random)};
    Optimiser critic{critic_from(actor.network())};
    const int warm_up = std::min(options.games / 10, kMostWarmUpGames);
    Scoreboard board;
    const auto softness = static_cast<float>(options.entropy / options.temperature);
    const auto endgame_softness = static_cast<float>(options.endgame_entropy / options.temperature);
    for (int played = 1; played <= options.games; ++played) {
        const TrainingGame game = opponents.next(random);
        Episode episode = play_episode(
            options.rules, game, tilt_for(costs, game.fleet, options.adversary_temperature),
            {actor.network(), critic.network(), options.effort, options.temperature}, random);
        const bool stranger = game.prior.familiarity() == 0;
        if (stranger) {
            costs.learn(game.fleet, episode.seen);
        }
        board[std::string{game.family ? ai::kFamilyWords.name(*game.family) : "others"}].add(
            static_cast<double>(episode.seen.shots().size()));
        const float guard = stranger ? options.guard * guard_weight(options.rules, game) : 0;
        add_gradients(std::move(episode),
                      {stranger ? 1 : kWeightOfAcquaintance, softness, guard, endgame_softness},
                      actor.gradient(), critic.gradient());
        if (played % kGamesPerStep == 0) {
            const float left = 1 - static_cast<float>(played) / static_cast<float>(options.games);
            critic.step(options.rate * left * eased_in(played));
            actor.step(options.rate * left * eased_in(played - warm_up));
        }
        if (played % kGamesPerReport == 0 || played == options.games) {
            report(played, std::exchange(board, {}));
        }
    }
    return actor.network();
}

}  // namespace seabattle::tune
