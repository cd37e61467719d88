#pragma once

#include "tune/episode.hpp"
#include "tune/learner.hpp"

namespace seabattle::tune {

/// Learns how many shots are left, before a shot and after each of its outcomes. That tells how
/// lucky each answer was, and a game with its luck taken out is a far clearer verdict on a choice.
class Critic {
public:
    explicit Critic(Random& random);

    /// For each decision, by how many shots the rest of the game beat the forecast.
    std::vector<float> review(const Episode& episode);
    /// Learns from the games reviewed since the last step.
    void step(float rate);

private:
    Learner value_;
    /// What each outcome adds to the value.
    std::vector<Learner> gains_;
};

}  // namespace seabattle::tune
