#include "ai/admiral/credit.hpp"

#include "ai/admiral/policy.hpp"

namespace seabattle::ai {
namespace {

/// For a game that showed something, but has no need to set against a par.
constexpr double kUnscoredGain = Credit::kRisk / 4.5;
/// As shares of the game's value.
constexpr double kShootingPar = 1.01;
constexpr double kPlacingPar = 1.035;

/// It takes a census, which a stranger is spared.
double value_for(const Rules& rules, const Memory& memory) {
    return std::ranges::count(memory.games, rules, &Encounter::rules) > 0 ? value_of(rules) : 0;
}

}  // namespace

Credit shooting_credit(const Rules& rules, const Memory& memory) {
    const double par = kShootingPar * value_for(rules, memory);
    Credit credit;
    for (const Encounter& game : memory.games) {
        if (game.own_needed && game.rules == rules) {
            credit.add(1 - *game.own_needed / par);
        } else if (game.fleet && game.rules.places_like(rules)) {
            credit.add(kUnscoredGain);
        }
    }
    return credit;
}

Credit placing_credit(const Rules& rules, const Memory& memory) {
    const double par = kPlacingPar * value_for(rules, memory);
    Credit credit;
    for (const Encounter& game : memory.games) {
        if (game.opponent_needed && game.rules == rules) {
            credit.add(*game.opponent_needed / par - 1);
        } else if (!game.shots.empty() && game.rules.size == rules.size) {
            credit.add(kUnscoredGain);
        }
    }
    return credit;
}

}  // namespace seabattle::ai
