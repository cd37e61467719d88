#include "lab/tune/episode.hpp"

#include <algorithm>

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/exploration.hpp"
#include "ai/admiral/salvo.hpp"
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

/// The decks of the ships that these shots are the first to hit.
CellSet found_by(std::span<const Cell> shots, const Fleet& fleet, const Observation& seen) {
    CellSet found;
    for (const Ship& ship : fleet.ships()) {
        if (!ship.cells().meets(seen.hits()) &&
            std::ranges::any_of(shots, [&](Cell cell) { return ship.covers(cell); })) {
            found |= ship.cells();
        }
    }
    return found;
}

/// The shot that follows the `earlier` ones of its volley.
Transition choose(const Observation& seen, std::span<const Cell> earlier, const ai::Belief& belief,
                  const ai::Features& features, const TrainingGame& game,
                  const ai::Network& shooter, Random& random) {
    const Fleet& fleet = game.fleet;
    Transition transition{features.input(game.wariness)};
    transition.activations = shooter.run(transition.input);
    // The belief has discounted those ships, and the forecast must not bring them back.
    const CellSet sought = fleet.cells() - found_by(earlier, fleet, seen);
    const CellSet telling = game.rules.miss == Miss::nearby ? sought.with_neighbours() : sought;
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
    const double temperature = ai::Policy::guarded(game.rules).temperature_in(features.endgame());
    const ai::Exploration exploration =
        earlier.empty() ? ai::exploration_for(seen, belief.automaton.state, temperature)
                        : ai::Exploration{temperature};
    transition.policy = exploration.chances(scores);
    transition.chosen = transition.targets[ai::draw_index(transition.policy, random)];
    return transition;
}

}  // namespace

float Volley::expected() const {
    return ai::cost_left(transitions.front().activations);
}

float cost_of_shot(const Rules& rules, int afloat) {
    // So that a game costs about as much as it has shots.
    constexpr float kScale = 1.7F;
    return rules.turn == Turn::salvo
               ? kScale * static_cast<float>(afloat) / static_cast<float>(rules.fleet.size())
               : 1;
}

Episode play_episode(const TrainingGame& game, const ai::Network& shooter, ai::Effort effort,
                     Random& random) {
    std::vector<Volley> volleys;
    const auto aim = [&](const Observation& seen) {
        const int afloat = game.fleet.afloat(seen.hits());
        // In a close race the shooter loses its ships about as fast as the target does.
        const int guns = std::min(ai::full_volley(seen), afloat + 1);
        ai::Belief belief{seen, game.prior, ai::take_census(seen, effort, random)};
        std::vector<Cell> cells;
        while (std::ssize(cells) < guns && !belief.live.empty()) {
            const ai::Features features{seen, belief};
            Cell cell = *std::ranges::max_element(
                features.targets(), {}, [&](Cell at) { return features.deck_chance(at); });
            const bool doubtful = features.best_chance() < ai::Admiral::kNearCertain;
            if (cells.empty() ? doubtful || guns > 1 || volleys.empty()
                              : doubtful && features.targets().size() > 1) {
                auto& chosen =
                    (cells.empty() ? volleys.emplace_back() : volleys.back()).transitions;
                chosen.push_back(choose(seen, cells, belief, features, game, shooter, random));
                cell = features.choices().nth(static_cast<int>(chosen.back().chosen));
            }
            volleys.back().cost += cost_of_shot(game.rules, afloat);
            cells.push_back(cell);
            if (std::ssize(cells) < guns) {
                ai::allow_for_shot(belief, seen, cell,
                                   ai::Policy::guarded(game.rules).worth_a_chase);
            }
        }
        return cells;
    };
    Observation seen = ai::fire_until_sunk(game.rules, game.fleet, aim);
    return {std::move(seen), std::move(volleys)};
}

}  // namespace seabattle::tune
