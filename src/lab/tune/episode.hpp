#pragma once

#include "ai/admiral/network.hpp"
#include "lab/tune/adversary.hpp"
#include "lab/tune/opponent_pool.hpp"

namespace seabattle::tune {

/// A number for each Outcome of a shot.
using ByOutcome = std::array<float, 3>;

/// What one network was shown of a position, and made of it.
struct ForwardPass {
    ai::Units board;
    ai::CellNetwork::Activations activations;
    /// For each cell, the census's chances, which the network's forecast corrects.
    std::vector<ByOutcome> odds;
};

/// One shot of a training game. Cells are indices of the input's.
struct Transition {
    ai::NetworkInput input;
    ForwardPass actor;
    ForwardPass critic;
    /// What a shot at each cell would have been answered.
    std::vector<Outcome> truth;
    std::vector<std::size_t> targets;
    /// The chance that each target had of being chosen.
    std::vector<double> policy;
    /// What each target would gain against the adversary, in shots.
    std::vector<float> gains;
    /// It is hunting, and only for ships that the adversary moves.
    bool endgame = false;
    std::size_t chosen = 0;
};

struct Episode {
    Observation seen;
    std::vector<Transition> transitions;
};

/// The actor chooses the shots. The critic only watches, and is told the fleet's family.
struct ActorCritic {
    const ai::CellNetwork& actor;
    const ai::CellNetwork& critic;
    ai::Effort effort{};
    /// In points of score.
    double temperature = 0;
};

/// From this board feature on, four that the wrecks give are replaced for the critic by the truth.
inline constexpr std::size_t kFirstPrivileged = 22;
inline constexpr std::size_t kPrivileged = 4;

Episode play_episode(const Rules& rules, const TrainingGame& game, const Tilt& tilt,
                     const ActorCritic& networks, Random& random);

}  // namespace seabattle::tune
