#include "ai/admiral/policy.hpp"

#include "ai/admiral/features.hpp"
#include "ai/admiral/trained.hpp"

namespace seabattle::ai {
namespace {

/// Each turn that a ship stays afloat it fires back, so even a poor lead is worth a gun.
constexpr double kWorthAChaseInARace = 0.2;

}  // namespace

Policy Policy::guarded(const Rules& rules) {
    // More wariness or heat would cost more shots at ordinary fleets. Under salvo it is worth
    // them: every ship that a trick keeps afloat fires back, and not only the last one counts.
    if (rules.turn == Turn::salvo) {
        return {trained_shooter(), Wariness{0.55F}, 0.8, kWorthAChaseInARace, 9};
    }
    return {trained_shooter(), Wariness{0.3F}, 0.25, kWorthAChaseInARace, 28};
}

Policy Policy::greedy() {
    return {trained_shooter(), kUnwary, kGreedy, kWorthAChaseInARace};
}

float cost_left(const Network::Activations& activations) {
    float cost = 0;
    for (const Network::Outputs& cell : activations.outputs) {
        cost += 0.5F + 0.1F * cell[1];
    }
    return cost;
}

double value_of(const Rules& rules) {
    // A salvo's shots are fired before their answers are heard, which wastes some.
    constexpr double kCostOfSalvos = 1.12;
    Rules single = rules;
    single.turn = Turn::one;
    const Observation seen{single};
    Random fixed{Seed{}};
    const Belief belief{seen, Prior{single, {}}, take_census(seen, Effort{200}, fixed)};
    const float shots = cost_left(
        trained_shooter().run(Features{seen, belief}.input(Policy::guarded(single).wariness)));
    return std::max<double>(shots, rules.decks()) * (rules.turn == Turn::salvo ? kCostOfSalvos : 1);
}

}  // namespace seabattle::ai
