#include "career/special_rules.hpp"

namespace seabattle::career {

SpecialRules special_rules_in(const Rules& rules) {
    SpecialRules found;
    const auto add = [&](SpecialRule rule, bool used) {
        if (used) {
            found.insert(rule);
        }
    };
    add(SpecialRule::nearby, rules.miss == Miss::nearby);
    add(SpecialRule::bent, rules.hull == Hull::bent);
    add(SpecialRule::land, !rules.land.empty());
    add(SpecialRule::mines, rules.mines > 0);
    add(SpecialRule::handicap, rules.own.has_value());
    add(SpecialRule::arms, rules.arms);
    return found;
}

}  // namespace seabattle::career
