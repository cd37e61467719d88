#include "ai/admiral/admiral.hpp"

#include "ai/admiral/credit.hpp"
#include "ai/admiral/exploration.hpp"
#include "ai/admiral/salvo.hpp"

namespace seabattle::ai {
namespace {

/// Puts plain chances on about the scale of the network's scores.
constexpr double kWeightOfChance = 3;

}  // namespace

Admiral Admiral::against(const Rules& rules, const Memory& memory) {
    const Credit credit = shooting_credit(rules, memory);
    return {Prior{rules, memory, credit.credence()},
            credit.covers_risk() ? Policy::greedy() : Policy::guarded(rules)};
}

Admiral Admiral::as_commodore(const Rules& rules) {
    return {Prior{rules, {}}, Policy{}, Effort{200}};
}

Decision Admiral::operator()(const Observation& seen, int count, Random& random) const {
    // 1. Count the fleets that fit the answers. The opening is drawn too freely to need exact odds.
    // While there is a clue the dice are fixed, so that the answers alone decide the state.
    const int samples = static_cast<int>(effort) / (seen.shots().size() < kOpeningShots ? 3 : 1);
    Random fixed{Seed{seen.shots().size()}};
    const Census census =
        take_census(seen, Effort{samples}, deduce(seen).has_clues() ? fixed : random, instructions);

    // 2. Weigh them by what is known of the opponent, and let the automaton name its targets.
    Belief belief{seen, prior, census};
    Decision decision{belief.automaton.state};

    while (std::ssize(decision.cells) < count && !belief.live.empty()) {
        // 3. Score the targets.
        const Features features{seen, belief};
        const std::vector<float> scores = score_targets(features);

        // 4. Draw one from a softmax of the scores, more freely in the opening.
        const bool opens = decision.cells.empty() && features.best_chance() < kNearCertain;
        const double temperature =
            policy.temperature_in(goes_by_chance(features) ? 0 : features.endgame());
        const Exploration exploration =
            opens ? exploration_for(seen, decision.state, temperature) : Exploration{temperature};
        const std::size_t drawn = draw_index(exploration.chances(scores), random);
        if (decision.cells.empty()) {
            decision.workings = workings_of(features);
        }
        decision.cells.push_back(features.targets().nth(static_cast<int>(drawn)));

        // 5. In a salvo, allow for that shot before choosing the next.
        if (std::ssize(decision.cells) < count) {
            allow_for_shot(belief, seen, decision.cells.back(), policy.worth_a_chase);
        }
    }
    return decision;
}

bool Admiral::goes_by_chance(const Features& features) const {
    // For the last deck, the likeliest cell is the greedy choice. The network has never met a
    // radar.
    return !policy.network || features.best_chance() >= kNearCertain || features.hears_an_echo() ||
           (policy.is_greedy() && features.one_deck_left());
}

Workings Admiral::workings_of(const Features& features) const {
    Workings workings{
        goes_by_chance(features) ? Workings::Pick::by_chance : Workings::Pick::by_network,
        features.targets()};
    for (const Cell cell : workings.offered) {
        workings.chances.push_back(static_cast<float>(features.deck_chance(cell)));
    }
    return workings;
}

std::vector<float> Admiral::score_targets(const Features& features) const {
    std::vector<float> scores;
    if (goes_by_chance(features)) {
        for (const Cell cell : features.targets()) {
            const double share = features.deck_chance(cell) / features.best_chance();
            scores.push_back(static_cast<float>(kWeightOfChance * share));
        }
        return scores;
    }
    const Network::Activations activations =
        policy.network->run(features.input(policy.wariness), instructions);
    for (std::size_t index = 0; const Cell cell : features.choices()) {
        if (features.targets().contains(cell)) {
            scores.push_back(activations.outputs[index].front());
        }
        ++index;
    }
    return scores;
}

}  // namespace seabattle::ai
