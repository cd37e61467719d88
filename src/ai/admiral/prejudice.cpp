#include "ai/admiral/prejudice.hpp"

#include "ai/admiral/base_rates.hpp"
#include "ai/admiral/common_traits.hpp"
#include "ai/admiral/portrait.hpp"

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

/// Prospects that are rivals: those whose first hit is the same, or else those of one length.
struct Rivalries {
    std::vector<std::size_t> groups;
    /// How many ships each group is expected to hold.
    std::vector<double> sizes;

    Rivalries(const CellSet& hits, std::span<const Prospect> prospects) {
        Grid<std::size_t> by_hit;
        std::array<std::size_t, Length::kMaxDecks + 1> by_length{};
        groups.reserve(prospects.size());
        for (const auto& [ship, chance] : prospects) {
            std::size_t* number = &by_length[static_cast<std::size_t>(ship.length().decks())];
            for (int deck = ship.length().decks() - 1; deck >= 0; --deck) {
                number = hits.contains(ship.deck(deck)) ? &by_hit[ship.deck(deck)] : number;
            }
            if (*number == 0) {
                sizes.push_back(0);
                *number = sizes.size();
            }
            groups.push_back(*number - 1);
            sizes[groups.back()] += chance;
        }
    }

    /// Rescales the factors so that each group keeps its size.
    void balance(std::span<const Prospect> prospects, std::vector<double>& factors) const {
        std::vector<double> totals(sizes.size());
        for (std::size_t index = 0; index < groups.size(); ++index) {
            totals[groups[index]] += prospects[index].chance * factors[index];
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            factors[index] *= sizes[groups[index]] / totals[groups[index]];
        }
    }
};

}  // namespace

Prejudice::Prejudice(const Rules& rules, const Memory& memory) {
    const std::vector<Prospect> rates = base_rates(rules);
    traits_ = common_traits(rules, rates);
    if (const std::vector<Fleet> fleets = fleets_shown(rules, memory); !fleets.empty()) {
        for (Trait& trait : traits_) {
            trait.learn(fleets);
        }
        portrait_ = portrait_from(fleets, rules.size, rates);
        const auto games = static_cast<double>(fleets.size());
        familiarity_ = games / (games + 3);
    }
}

std::vector<Prospect> Prejudice::applied_to(const Observation& seen,
                                            std::vector<Prospect> prospects) const {
    const std::size_t afloat = prospects.size();
    for (const Ship& wreck : seen.wrecks()) {
        prospects.push_back({wreck, 1});
    }
    const Rivalries rivals{seen.hits(), prospects};

    Trait::Verdict common{1 - familiarity_, std::vector<double>(prospects.size(), 1)};
    for (const Trait& trait : traits_) {
        const Trait::Verdict verdict = trait.judge(prospects, rivals.groups, rivals.sizes);
        common.evidence *= verdict.evidence;
        for (std::size_t index = 0; index < prospects.size(); ++index) {
            common.factors[index] *= verdict.factors[index];
        }
    }
    rivals.balance(prospects, common.factors);

    if (portrait_) {
        const Trait::Verdict own = portrait_->judge(prospects, rivals.groups, rivals.sizes);
        const double evidence = familiarity_ * own.evidence;
        const double share = evidence / (evidence + common.evidence);
        for (std::size_t index = 0; index < afloat; ++index) {
            common.factors[index] += share * (own.factors[index] - common.factors[index]);
        }
    }
    prospects.resize(afloat);
    for (std::size_t index = 0; index < afloat; ++index) {
        prospects[index].chance *= common.factors[index];
    }
    return prospects;
}

}  // namespace seabattle::ai
