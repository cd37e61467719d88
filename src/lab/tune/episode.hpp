#pragma once

#include "ai/admiral/network.hpp"
#include "lab/tune/curriculum.hpp"

namespace seabattle::tune {

/// The answers that training tells apart. A mine is a miss.
inline constexpr std::size_t kAnswers = 4;
/// A number for each of them, in the order of Outcome.
using ByAnswer = std::array<float, kAnswers>;

/// One shot of a training game that the network chose. Cells are indices of the input's.
struct Transition {
    ai::NetworkInput input;
    ai::Network::Activations activations;
    /// For each cell, the census's chances, which the network's forecast corrects.
    std::vector<ByAnswer> odds;
    /// What a shot at each cell would have been answered.
    std::vector<std::size_t> truth;
    std::vector<std::size_t> targets;
    /// The chance that each target had of being chosen.
    std::vector<double> policy;
    std::size_t chosen = 0;
};

/// Shots that are answered together, and so are judged together.
struct Volley {
    /// Never empty.
    std::vector<Transition> transitions;
    /// Of its shots, and of the near-certain ones after it.
    float cost = 0;

    /// What the network expected the rest of the game to cost, before the first shot.
    [[nodiscard]] float expected() const;
};

struct Episode {
    Observation seen;
    std::vector<Volley> volleys;
};

/// 1, but under salvo in proportion to the ships afloat. Each of them fires back in every turn, so
/// that race goes to the side for which the shots until each sinking add up to less.
float cost_of_shot(const Rules& rules, int afloat);

Episode play_episode(const TrainingGame& game, const ai::Network& shooter, ai::Effort effort,
                     Random& random);

}  // namespace seabattle::tune
