#include "tune/training.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tune/critic.hpp"
#include "tune/opponents.hpp"

namespace seabattle::tune {
namespace {

using ai::Network;

constexpr int kGamesPerStep = 16;
/// The critic learns alone at first, since its early errors would only mislead.
constexpr int kWarmUpGames = 3'000;
constexpr int kGamesPerReport = 5'000;

void reinforce(Learner& actor, const Decision& decision, float advantage, float curiosity) {
    constexpr double kNegligible = 0.002;
    std::vector<std::size_t> rivals;
    double total = 0;
    double entropy = 0;
    for (std::size_t index = 0; index < decision.policy.size(); ++index) {
        if (const double chance = decision.policy[index];
            chance > kNegligible || index == decision.chosen) {
            rivals.push_back(index);
            total += chance;
            entropy -= chance * std::log(chance);
        }
    }
    for (const std::size_t index : rivals) {
        const double chance = decision.policy[index] / total;
        const double pull = advantage * ((index == decision.chosen ? 1 : 0) - chance) -
                            curiosity * chance * (std::log(chance) + entropy);
        actor.nudge(decision.dilemma.board, decision.dilemma.features[index], decision.units[index],
                    static_cast<float>(pull));
    }
}

Network starting_network(const Course& course, Random& random) {
    if (course.resume) {
        return ai::network_for(course.rules);
    }
    Network network = Learner::newborn(random);
    network.weights[Network::kBypass] = 2;
    return network;
}

}  // namespace

Network train(const Course& course, const std::function<void(int, double)>& report) {
    Random random{derive(course.seed, "train")};
    const ai::Prejudice prejudice{course.rules, {}};
    const std::vector<Opponent> rivals = opponents();
    std::vector<double> shares;
    shares.reserve(rivals.size());
    for (const Opponent& rival : rivals) {
        shares.push_back(rival.training_share * (1 - course.extra_uniform));
    }
    shares.front() += course.extra_uniform;

    Learner actor{starting_network(course, random)};
    Critic critic{random};
    double shots = 0;
    for (int game = 1; game <= course.games; ++game) {
        const std::size_t rival = ai::draw_index(shares, random);
        const Episode episode =
            play_episode(course.rules, course.effort, prejudice, actor.network(),
                         rivals[rival].place(course.rules, random), random);
        const std::vector<float> advantages = critic.review(episode);
        const float left = 1 - static_cast<float>(game) / static_cast<float>(course.games);
        critic.step(game < kWarmUpGames ? 0.004F : 0.0005F);
        if (game > kWarmUpGames) {
            for (std::size_t index = 0; index < advantages.size(); ++index) {
                reinforce(actor, episode.decisions[index], advantages[index],
                          course.curiosity * left);
            }
            if (game % kGamesPerStep == 0) {
                actor.step(course.rate * left);
            }
        }
        shots += static_cast<double>(advantages.size()) + episode.remainder;
        if (game % kGamesPerReport == 0) {
            report(game, std::exchange(shots, 0) / kGamesPerReport);
        }
    }
    return actor.network();
}

}  // namespace seabattle::tune
