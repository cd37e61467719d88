#include "ai/admiral/credit.hpp"

namespace seabattle::ai {
namespace {

/// For a game that showed something, but has no need to set against a par.
constexpr double kUnscoredGain = Credit::kRisk / 4.5;

}  // namespace

Credit shooting_credit(const Rules& rules, const Memory& memory, std::optional<double> par) {
    Credit credit;
    for (const Encounter& game : memory.games) {
        if (par && game.own_needed && game.rules == rules) {
            credit.add(1 - *game.own_needed / *par);
        } else if (game.fleet && game.rules.places_like(rules)) {
            credit.add(kUnscoredGain);
        }
    }
    return credit;
}

Credit placing_credit(const Rules& rules, const Memory& memory, std::optional<double> par) {
    Credit credit;
    for (const Encounter& game : memory.games) {
        if (par && game.opponent_needed && game.rules == rules) {
            credit.add(*game.opponent_needed / *par - 1);
        } else if (!game.shots.empty() && game.rules.size == rules.size) {
            credit.add(kUnscoredGain);
        }
    }
    return credit;
}

}  // namespace seabattle::ai
