#include "lab/tune/episode.hpp"

#include <algorithm>

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/exploration.hpp"
#include "ai/simulation.hpp"

namespace seabattle::tune {
namespace {

/// None is quite 0, since a correction multiplies it.
ByAnswer odds_at(Cell cell, const Rules& rules, const ai::Features& features) {
    const double deck = std::min(features.deck_chance(cell), 1.0);
    const double sunk =
        rules.sinking == Sinking::silent ? 0 : std::min(features.sinking_chance(cell), deck);
    const double nearby = rules.miss == Miss::nearby ? (1 - deck) * features.near_chance(cell) : 0;
    return {static_cast<float>(1 - deck - nearby + 1e-3), static_cast<float>(deck - sunk + 1e-4),
            static_cast<float>(sunk + 1e-5), static_cast<float>(nearby + 1e-6)};
}

Transition choose(const Observation& seen, const ai::Belief& belief, const ai::Features& features,
                  const TrainingGame& game, const ai::Network& shooter, Random& random) {
    const Fleet& fleet = game.fleet;
    Transition transition{features.input(game.wariness)};
    transition.activations = shooter.run(transition.input);
    const CellSet telling =
        game.rules.miss == Miss::nearby ? fleet.cells().with_neighbours() : fleet.cells();
    std::vector<float> scores;
    for (const Cell cell : features.choices()) {
        if (features.targets().contains(cell)) {
            transition.targets.push_back(transition.truth.size());
            scores.push_back(transition.activations.outputs[transition.truth.size()].front());
        }
        transition.odds.push_back(odds_at(cell, game.rules, features));
        const Outcome outcome = (telling - fleet.mines()).contains(cell)
                                    ? answer_shot(game.rules, fleet, seen.hits(), cell).outcome
                                    : Outcome::miss;
        transition.truth.push_back(static_cast<std::size_t>(outcome));
    }
    const double temperature = ai::Policy::guarded().temperature_in(features.endgame());
    transition.policy =
        ai::exploration_for(seen, belief.automaton.state, temperature).chances(scores);
    transition.chosen = transition.targets[ai::draw_index(transition.policy, random)];
    return transition;
}

}  // namespace

float cost_of_shot(const Rules& rules, int afloat) {
    // So that a game costs about as much as it has shots.
    constexpr float kScale = 1.7F;
    return rules.turn == Turn::salvo
               ? kScale * static_cast<float>(afloat) / static_cast<float>(rules.fleet.size())
               : 1;
}

Episode play_episode(const TrainingGame& game, const ai::Network& shooter, ai::Effort effort,
                     Random& random) {
    std::vector<Transition> transitions;
    const auto aim = [&](const Observation& seen) {
        const ai::Belief belief{seen, game.prior, ai::take_census(seen, effort, random)};
        const ai::Features features{seen, belief};
        Cell cell = *std::ranges::max_element(features.targets(), {},
                                              [&](Cell at) { return features.deck_chance(at); });
        if (features.best_chance() < ai::Admiral::kNearCertain || transitions.empty()) {
            transitions.push_back(choose(seen, belief, features, game, shooter, random));
            cell = features.choices().nth(static_cast<int>(transitions.back().chosen));
        }
        transitions.back().cost += cost_of_shot(game.rules, game.fleet.afloat(seen.hits()));
        return std::vector{cell};
    };
    Observation seen = ai::fire_until_sunk(game.rules, game.fleet, aim);
    return {std::move(seen), std::move(transitions)};
}

}  // namespace seabattle::tune
