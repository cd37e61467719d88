#include "lab/tune/curriculum.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "ai/admiral/policy.hpp"
#include "lab/tune/house_rules.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::tune {
namespace {

struct PresetShare {
    std::string_view name;
    double share = 0;
};

/// The rest of the games, which have no name, are under house rules.
constexpr std::array<PresetShare, 11> kShares{{{"classic", 0.18},
                                               {"western", 0.08},
                                               {"silent", 0.05},
                                               {"salvo", 0.12},
                                               {"quick", 0.02},
                                               {"kids", 0.02},
                                               {"near", 0.02},
                                               {"bent", 0.01},
                                               {"islands", 0.01},
                                               {"mines", 0.01},
                                               {"", 0.48}}};
constexpr Scale kSmall{5, 8, 2, 6};
constexpr Scale kLarge{12, 15, 8, 18};

ai::Wariness some_wariness(Random& random) {
    constexpr double kLeastGuarded = 0.2;
    return random.below(10) == 0 ? ai::kUnwary
                                 : ai::Wariness{static_cast<float>(std::lerp(
                                       kLeastGuarded, ai::kMostWary.share, random.fraction()))};
}

/// Sometimes with one fleet several times over, which is then likely to be `next`.
ai::Memory acquaintance(const Rules& rules, const Opponent& opponent, Fleet& next, Random& random) {
    ai::Memory memory;
    for (int known = 1 + random.below(1 + random.below(30)); known > 0; --known) {
        memory.add({rules, opponent.place(rules, random)});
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

Setting Curriculum::draw_setting(Random& random) {
    const ai::Wariness wariness = some_wariness(random);
    if (random.fraction() >= wariness.share) {
        return {draw_rules(random), wariness};
    }
    std::optional<Study>& study = studies_[turn_++ % kStudies];
    if (!study || study->is_over()) {
        constexpr double kHorizon = 600;
        const Rules rules = draw_rules(random);
        const std::tuple kind{preset_name(rules).value_or(""), rules.touch,
                              rules.turn == Turn::salvo, rules.fleet.back()};
        study.emplace(rules, costs_.try_emplace(kind, kHorizon).first->second, random);
    }
    return {study->rules(), wariness, &*study};
}

TrainingGame Curriculum::draw_game(const Setting& setting, Random& random) const {
    constexpr double kAcquaintances = 0.1;
    // Those games are several times noisier than the rest.
    constexpr float kWeightOfAcquaintance = 0.4F;

    const auto& [rules, wariness, study] = setting;
    if (study != nullptr) {
        return {rules, wariness, study->next_fleet(random), {rules, {}}, "study"};
    }
    const bool known = random.fraction() < kAcquaintances;
    const Opponent opponent =
        known ? random.pick(opponents_)
              : random.pick_weighted(opponents_, std::mem_fn(&Opponent::training_share));
    Fleet fleet = opponent.place(rules, random);
    const ai::Memory memory = known ? acquaintance(rules, opponent, fleet, random) : ai::Memory{};
    return {rules,           wariness,      std::move(fleet),
            {rules, memory}, opponent.name, known ? kWeightOfAcquaintance : 1};
}

}  // namespace seabattle::tune
