#include "ai/admiral/prior.hpp"

#include <algorithm>

#include "ai/admiral/base_rates.hpp"
#include "ai/admiral/common_habits.hpp"
#include "ai/admiral/opponent_model.hpp"
#include "ai/groups.hpp"

namespace seabattle::ai {
namespace {

std::vector<Fleet> fleets_shown(const Rules& rules, const Memory& memory) {
    std::vector<Fleet> fleets;
    for (const Encounter& game : memory.games) {
        if (game.fleet && game.rules.places_like(rules)) {
            fleets.push_back(*game.fleet);
        }
    }
    return fleets;
}

}  // namespace

Prior::Prior(const Rules& rules, const Memory& memory, double credence) {
    const std::vector<Placement> rates = base_rates(rules);
    habits_ = common_habits(rules, rates);
    if (const std::vector<Fleet> fleets = fleets_shown(rules, memory); !fleets.empty()) {
        for (Hypotheses& habit : habits_) {
            habit.learn(fleets, credence);
        }
        opponent_model_ = opponent_model(fleets, rules.size, rates);
        const auto games = static_cast<double>(fleets.size());
        // Never quite 0: a few shots test for an old fleet, and finding one restores the credence.
        familiarity_ = std::max(credence, 0.02) * games / (games + 3);
    }
}

std::vector<Placement> Prior::applied_to(const Observation& seen,
                                         std::vector<Placement> placements) const {
    const std::size_t afloat = placements.size();
    for (const Ship& wreck : seen.wrecks()) {
        placements.push_back({wreck, 1});
    }
    const Groups rivals{seen.hits() | seen.named(), placements};

    Hypotheses::Posterior common{1 - familiarity_, std::vector<double>(placements.size(), 1)};
    for (const Hypotheses& habit : habits_) {
        const Hypotheses::Posterior result =
            habit.update_on(placements, rivals.groups, rivals.sizes);
        common.evidence *= result.evidence;
        for (std::size_t index = 0; index < placements.size(); ++index) {
            common.factors[index] *= result.factors[index];
        }
    }
    rivals.balance(placements, common.factors);

    if (opponent_model_) {
        const Hypotheses::Posterior own =
            opponent_model_->update_on(placements, rivals.groups, rivals.sizes);
        const double evidence = familiarity_ * own.evidence;
        const double share = evidence / (evidence + common.evidence);
        for (std::size_t index = 0; index < afloat; ++index) {
            common.factors[index] += share * (own.factors[index] - common.factors[index]);
        }
    }
    placements.resize(afloat);
    for (std::size_t index = 0; index < afloat; ++index) {
        placements[index].chance *= common.factors[index];
    }
    return placements;
}

}  // namespace seabattle::ai
