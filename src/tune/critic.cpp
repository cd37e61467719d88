#include "tune/critic.hpp"

namespace seabattle::tune {
namespace {

/// The networks' outputs are in this many shots.
constexpr float kValueScale = 10;

struct Guess {
    float shots = 0;
    ai::Network::Units units{};
};

Guess guess(const Learner& learner, const ai::BoardFeatures& board, const ai::CellFeatures& cell) {
    Guess made;
    learner.network().run(board, {&cell, 1}, {&made.shots, 1}, {&made.units, 1});
    made.shots *= kValueScale;
    return made;
}

}  // namespace

Critic::Critic(Random& random)
    : value_(Learner::newborn(random)), gains_(3, Learner{Learner::newborn(random)}) {}

std::vector<float> Critic::review(const Episode& episode) {
    std::vector<float> advantages(episode.decisions.size());
    float rest = episode.remainder;
    for (std::size_t index = advantages.size(); index-- > 0;) {
        const Decision& decision = episode.decisions[index];
        const ai::BoardFeatures& board = decision.dilemma.board;
        const ai::CellFeatures& cell = decision.dilemma.features[decision.chosen];
        const Guess value = guess(value_, board, {});
        float luck = 0;
        for (std::size_t outcome = 0; outcome < gains_.size(); ++outcome) {
            const Guess gain = guess(gains_[outcome], board, cell);
            const bool happened = outcome == decision.outcome;
            luck += gain.shots * ((happened ? 1.0F : 0.0F) - decision.forecast[outcome]);
            if (happened) {
                gains_[outcome].nudge(board, cell, gain.units, rest - value.shots - gain.shots);
            }
        }
        const float fair = 1 + rest - luck;
        value_.nudge(board, {}, value.units, fair - value.shots);
        advantages[index] = value.shots - fair;
        rest = fair;
    }
    return advantages;
}

void Critic::step(float rate) {
    value_.step(rate);
    for (Learner& gain : gains_) {
        gain.step(rate / 2);
    }
}

}  // namespace seabattle::tune
