#include "lab/tune/curriculum.hpp"

#include <algorithm>
#include <functional>

#include "ai/admiral/policy.hpp"
#include "ai/layouts.hpp"
#include "lab/tune/house_rules.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::tune {
namespace {

struct PresetShare {
    std::string_view name;
    double share = 0;
};

/// The rest of the games, which have no name, are under house rules.
constexpr std::array<PresetShare, 11> kShares{{{"classic", 0.2},
                                               {"western", 0.08},
                                               {"silent", 0.05},
                                               {"salvo", 0.03},
                                               {"quick", 0.02},
                                               {"kids", 0.02},
                                               {"near", 0.02},
                                               {"bent", 0.01},
                                               {"islands", 0.01},
                                               {"mines", 0.01},
                                               {"", 0.55}}};
constexpr Scale kSmall{5, 8, 2, 6};
constexpr Scale kLarge{12, 15, 8, 18};

ai::Wariness some_wariness(Random& random) {
    const double kind = random.fraction();
    if (kind < 0.1 || kind > 0.68) {
        return kind < 0.1 ? ai::kUnwary : ai::kFullyWary;
    }
    return {static_cast<float>(0.2 + 0.45 * random.fraction())};
}

/// All but the shortest ships, crowded together as a trick's often are. By small steps the hider
/// would never come to that, since a little of it is soon seen through.
std::vector<Ship> crowded_ships(const Rules& rules, Random& random) {
    Rules plain = rules;
    plain.mines = 0;
    const double packing = 0.3 + 3.5 * random.fraction() * random.fraction();
    std::vector<Ship> ships = ai::annealed_fleet(plain, {packing}, random).ships();
    std::erase_if(ships, [&](const Ship& ship) { return ship.length() == rules.fleet.back(); });
    return ships;
}

/// Sometimes with one fleet several times over, which is then likely to be `next`.
ai::Memory acquaintance(const Rules& rules, const std::function<Fleet()>& place, Fleet& next,
                        Random& random) {
    ai::Memory memory;
    for (int known = 1 + random.below(1 + random.below(30)); known > 0; --known) {
        memory.add({rules, place()});
    }
    if (random.below(8) == 0) {
        const Fleet favourite = random.pick(memory.games).fleet.value();
        for (int again = random.below(5); again > 0; --again) {
            memory.add({rules, favourite});
        }
        next = random.below(3) > 0 ? favourite : next;
    }
    return memory;
}

}  // namespace

Curriculum::Curriculum(std::optional<Rules> only)
    : only_(std::move(only)), held_out_(held_out_rules()), opponents_(opponents()) {
    std::erase_if(opponents_, [](const Opponent& each) { return each.training_share == 0; });
}

Rules Curriculum::draw_rules(Random& random) const {
    if (only_) {
        return *only_;
    }
    if (const std::string_view preset =
            random.pick_weighted(kShares, std::mem_fn(&PresetShare::share)).name;
        !preset.empty()) {
        return parse_rules(preset);
    }
    for (;;) {
        const double kind = random.fraction();
        Rules rules = house_rules(kind < 0.12 ? kSmall : kind < 0.98 ? Scale{} : kLarge, random);
        if (std::ranges::none_of(held_out_, [&](const Rules& held) {
                return held.size == rules.size && held.fleet == rules.fleet;
            })) {
            return rules;
        }
    }
}

TrainingGame Curriculum::draw_game(const Rules& rules, const ai::Network& hider,
                                   Random& random) const {
    constexpr double kAcquaintances = 0.06;
    // Those games are several times noisier than the rest.
    constexpr float kWeightOfAcquaintance = 0.4F;
    // The hider needs games to learn from even where the shooter hardly expects it.
    constexpr float kLeastHidden = 0.3F;
    constexpr double kCrowded = 0.3;

    const ai::Wariness wariness = some_wariness(random);
    const float played = std::max(wariness.share, kLeastHidden);
    const bool cunning = random.fraction() < played;
    const bool crowds =
        wariness != ai::kFullyWary && rules.touch != Touch::free && random.fraction() < kCrowded;
    const bool known = random.fraction() < kAcquaintances;
    const Opponent opponent =
        known ? random.pick(opponents_)
              : random.pick_weighted(opponents_, std::mem_fn(&Opponent::training_share));
    const auto place = [&] {
        return cunning
                   ? ai::Hider{hider, wariness}.hide(
                         rules, random, crowds ? crowded_ships(rules, random) : std::vector<Ship>{})
                   : ai::HiddenFleet{opponent.place(rules, random)};
    };
    ai::HiddenFleet hidden = place();
    ai::Memory memory;
    if (known) {
        hidden.draws.clear();
        memory = acquaintance(
            rules, [&] { return place().fleet; }, hidden.fleet, random);
    }
    const float weight = cunning ? wariness.share / played : (1 - wariness.share) / (1 - played);
    return {rules,
            wariness,
            std::move(hidden),
            ai::Prior{rules, memory},
            cunning ? std::nullopt : std::optional{opponent.name},
            known ? kWeightOfAcquaintance * weight : weight};
}

}  // namespace seabattle::tune
