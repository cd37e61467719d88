#include "tune/training.hpp"

#include <algorithm>
#include <utility>

#include "tune/loss.hpp"
#include "tune/optimiser.hpp"

namespace seabattle::tune {
namespace {

constexpr int kGamesPerStep = 16;
constexpr int kGamesPerReport = 10'000;
/// The critic learns alone at first, since its early errors would only mislead.
constexpr int kMostWarmUpGames = 4'000;
/// Games against an acquaintance are several times noisier than the rest.
constexpr float kWeightOfAcquaintance = 0.3F;
/// The critic must follow the tricks faster than the actor changes, to the end.
constexpr float kLeastCriticRate = 0.3F;

std::string name_of(const TrainingGame& game) {
    if (game.family) {
        return std::string{ai::kFamilyWords.name(*game.family)};
    }
    return game.trick ? "tricks" : "others";
}

ai::Network critic_from(ai::Network actor) {
    for (ai::Network::Layer& layer : actor.layers) {
        std::fill_n(layer.board.begin() + kFirstPrivileged, kPrivileged, ai::Units{});
    }
    return actor;
}

/// Rises from 0 over the first games, while the optimiser's means settle.
float eased_in(int games) {
    return std::clamp(static_cast<float>(games) / 1'000, 0.0F, 1.0F);
}

}  // namespace

ai::Network train(const TrainingOptions& options,
                  const std::function<void(int, const Scoreboard&)>& report) {
    Random random{derive(options.seed, "train")};
    OpponentPool opponents{options.rules, options.shares, options.tricks, random};
    Optimiser actor{options.start ? *options.start : Optimiser::initial_network(random)};
    Optimiser critic{critic_from(actor.network())};
    const int warm_up = std::min(options.games / 10, kMostWarmUpGames);
    Scoreboard board;
    const auto softness = static_cast<float>(options.entropy / options.temperature);
    for (int played = 1; played <= options.games; ++played) {
        const TrainingGame game = opponents.next(random);
        Episode episode = play_episode(
            options.rules, game,
            {actor.network(), critic.network(), options.effort, options.temperature}, random);
        opponents.report(game, episode.seen, random);
        board[name_of(game)].add(static_cast<double>(episode.seen.shots().size()));
        add_gradients(std::move(episode), softness,
                      game.prior.familiarity() > 0 ? kWeightOfAcquaintance : 1, actor.gradient(),
                      critic.gradient());
        if (played % kGamesPerStep == 0) {
            const float left = 1 - static_cast<float>(played) / static_cast<float>(options.games);
            critic.step(options.rate * (kLeastCriticRate + left) * eased_in(played));
            actor.step(options.rate * left * eased_in(played - warm_up));
        }
        if (played % kGamesPerReport == 0 || played == options.games) {
            report(played, std::exchange(board, {}));
        }
    }
    return actor.network();
}

}  // namespace seabattle::tune
