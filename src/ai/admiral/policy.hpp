#pragma once

#include <optional>

#include "ai/admiral/network.hpp"
#include "ai/admiral/rule_features.hpp"

namespace seabattle::ai {

/// How a shot is drawn from among the targets.
struct Policy {
    static constexpr double kGreedy = 0.005;

    /// With none, a target scores by its chance.
    std::optional<Network> network;
    Wariness wariness;
    /// Of the softmax, in points of score.
    double temperature = kGreedy;
    /// The chance of a deck at which a salvo's later shots follow a lead, and do not hunt.
    double worth_a_chase = 0.55;
    /// By how many times itself the temperature rises, at the height of Features::endgame().
    double endgame_heat = 0;

    /// Holds against an opponent who has studied it. The network is trained at its temperatures.
    static Policy guarded(const Rules& rules);
    /// Does best against one who has not.
    static Policy greedy();

    [[nodiscard]] double temperature_in(float endgame) const {
        return temperature * (1 + endgame_heat * endgame);
    }
    [[nodiscard]] bool is_greedy() const { return temperature <= kGreedy; }
};

/// The least and the most that the network was trained at.
inline constexpr Wariness kUnwary{0.05F};
inline constexpr Wariness kMostWary{0.7F};

/// What the shooter's network expects the rest of the game to cost. Under salvo that is not in
/// shots; see tune::cost_of_shot().
float cost_left(const Network::Activations& activations);

/// About the shots that a fleet takes when both sides play their best: what guarded play expects of
/// a stranger's, who may or may not have studied it.
double value_of(const Rules& rules);

}  // namespace seabattle::ai
