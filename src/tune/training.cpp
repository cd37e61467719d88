#include "tune/training.hpp"

#include <algorithm>
#include <utility>

#include "tune/learner.hpp"
#include "tune/lesson.hpp"

namespace seabattle::tune {
namespace {

constexpr int kGamesPerStep = 16;
constexpr int kGamesPerReport = 20'000;
/// The critic learns alone at first, since its early errors would only mislead.
constexpr int kMostWarmUpGames = 8'000;
/// Games against an acquaintance are several times noisier than the rest.
constexpr float kWeightOfAcquaintance = 0.3F;

ai::Network critic_from(ai::Network actor) {
    for (ai::Network::Layer& layer : actor.layers) {
        std::fill_n(layer.board.begin() + kFirstFamilyFeature, ai::kFamilyWords.words.size(),
                    ai::Units{});
    }
    return actor;
}

/// Rises from 0 over the first games, while the optimiser's means settle.
float eased_in(int games) {
    return std::clamp(static_cast<float>(games) / 1'000, 0.0F, 1.0F);
}

}  // namespace

ai::Network train(const Course& course, const std::function<void(int, const Scoreboard&)>& report) {
    Random random{derive(course.seed, "train")};
    Sparring sparring{course.rules, course.shares};
    Learner actor{course.start ? *course.start : Learner::newborn(random)};
    Learner critic{critic_from(actor.network())};
    const int warm_up = std::min(course.games / 10, kMostWarmUpGames);
    Scoreboard board;
    for (int game = 1; game <= course.games; ++game) {
        const float left = 1 - static_cast<float>(game) / static_cast<float>(course.games);
        const Bout bout = sparring.next(random);
        const Crew crew{actor.network(), critic.network(), course.effort,
                        course.temperature * (1 + 2 * left) / 3};
        Episode episode = play_episode(course.rules, bout, crew, random);
        board[std::string{bout.family ? ai::kFamilyWords.name(*bout.family) : "others"}].add(
            episode.shots());
        draw_lessons(std::move(episode),
                     bout.prejudice.familiarity() > 0 ? kWeightOfAcquaintance : 1, actor.gradient(),
                     critic.gradient());
        if (game % kGamesPerStep == 0) {
            critic.step(course.rate * left * eased_in(game));
            actor.step(course.rate * left * eased_in(game - warm_up));
        }
        if (game % kGamesPerReport == 0 || game == course.games) {
            report(game, std::exchange(board, {}));
        }
    }
    return actor.network();
}

}  // namespace seabattle::tune
