#include "lab/tune/episode.hpp"

#include <algorithm>

#include "ai/admiral/exploration.hpp"
#include "ai/admiral/features.hpp"
#include "ai/simulation.hpp"

namespace seabattle::tune {
namespace {

/// None is quite 0, since a correction multiplies it.
ByOutcome odds_of(double deck, double share_that_sinks) {
    return {static_cast<float>(std::max(1 - deck, 0.0) + 1e-3),
            static_cast<float>(deck * (1 - share_that_sinks) + 1e-4),
            static_cast<float>(deck * share_that_sinks + 1e-5)};
}

double longer_ships_left(const Observation& seen, const ai::Belief& belief) {
    double ships = 0;
    for (const auto& [ship, chance] : belief.placements) {
        ships += ship.length() > Length{1} && !seen.hits().includes(ship.cells()) ? chance : 0;
    }
    return ships;
}

using Secrets = std::array<float, kPrivileged>;

Secrets secrets_of(const Rules& rules, const TrainingGame& game) {
    const bool uniform = game.family == ai::Family::uniform;
    const bool sequential = game.family == ai::Family::sequential;
    const auto room = static_cast<float>(ai::room_for_boats(rules, game.fleet).size());
    const float share = room / static_cast<float>(rules.size.area());
    return {uniform ? 2.0F : 0, sequential ? 2.0F : 0, game.family == ai::Family::edge ? 2.0F : 0,
            uniform || sequential || rules.touch == Touch::free ? 0 : 10 * share - 4};
}

void read_position(Transition& transition, const Secrets& secrets, const ActorCritic& networks) {
    ai::NetworkInput& input = transition.input;
    transition.actor.board = input.board;
    transition.actor.activations = networks.actor.run(input);
    std::ranges::copy(secrets, input.board.begin() + kFirstPrivileged);
    transition.critic.board = input.board;
    transition.critic.activations = networks.critic.run(input);
}

void note_cells(Transition& transition, const Observation& seen, const TrainingGame& game,
                const ai::Belief& belief, const ai::Features& features) {
    const bool announced = seen.rules().sinking != Sinking::silent;
    // These families are nearer to the plain census than to Admiral's guess at a stranger.
    const bool plain = game.family == ai::Family::uniform || game.family == ai::Family::sequential;
    for (const Cell cell : transition.input.cells) {
        if (features.targets().contains(cell)) {
            transition.targets.push_back(transition.truth.size());
        }
        const double deck = features.deck_chance(cell);
        const double sinks =
            announced ? std::min(features.sinking_chance(cell) / (deck + 1e-9), 1.0) : 0;
        transition.actor.odds.push_back(odds_of(deck, sinks));
        transition.critic.odds.push_back(odds_of(plain ? belief.uniform[cell] : deck, sinks));
        transition.truth.push_back(
            game.fleet.cells().contains(cell)
                ? answer_shot(seen.rules(), game.fleet, seen.hits(), cell).outcome
                : Outcome::miss);
    }
}

}  // namespace

Episode play_episode(const Rules& rules, const TrainingGame& game, const Tilt& tilt,
                     const ActorCritic& networks, Random& random) {
    const Secrets secrets = secrets_of(rules, game);
    std::vector<Transition> transitions;
    const auto aim = [&](const Observation& seen) {
        const ai::Belief belief{seen, game.prior, ai::take_census(seen, networks.effort, random)};
        const ai::Features features{seen, belief};
        Transition& transition = transitions.emplace_back(Transition{features.input()});
        transition.endgame =
            belief.automaton.state == ai::State::hunt &&
            (rules.fleet.back() > Length{1} || longer_ships_left(seen, belief) < 0.5);
        read_position(transition, secrets, networks);
        note_cells(transition, seen, game, belief, features);

        const Grid<float> gains = gains_from(tilt, seen, belief);
        std::vector<float> scores;
        scores.reserve(transition.targets.size());
        for (const std::size_t target : transition.targets) {
            scores.push_back(transition.actor.activations.outputs[target].front());
            transition.gains.push_back(gains[transition.input.cells[target]]);
        }
        transition.policy =
            ai::exploration_for(seen, belief.automaton.state, networks.temperature).chances(scores);
        transition.chosen = transition.targets[ai::draw_index(transition.policy, random)];
        return std::vector{transition.input.cells[transition.chosen]};
    };
    Observation seen = ai::fire_until_sunk(rules, game.fleet, aim);
    return {std::move(seen), std::move(transitions)};
}

}  // namespace seabattle::tune
