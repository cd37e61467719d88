#include "review/habit.hpp"

#include <algorithm>
#include <map>

namespace seabattle::review {
namespace {

Habit::Kind habit_behind(const Grounds& reason) {
    switch (reason.kind) {
        case Grounds::Kind::proven_water:
        case Grounds::Kind::nothing_fits: return Habit::Kind::water;
        case Grounds::Kind::left_wounded: return Habit::Kind::left_wounded;
        case Grounds::Kind::left_named: return Habit::Kind::left_named;
        case Grounds::Kind::wrong_way: return Habit::Kind::wrong_way;
        case Grounds::Kind::too_cramped: return Habit::Kind::cramped;
        case Grounds::Kind::early_strike: return Habit::Kind::early_strikes;
        case Grounds::Kind::misplaced_strike:
        case Grounds::Kind::needless_strike: return Habit::Kind::poor_strikes;
        case Grounds::Kind::idle_weapon: return Habit::Kind::idle_weapons;
        default: break;
    }
    if (reason.bunched) {
        return Habit::Kind::bunched;
    }
    return reason.at_edge ? Habit::Kind::inland : Habit::Kind::unlikely;
}

}  // namespace

std::optional<Habit> habit_of(const Review& review, Side side) {
    const auto waste_of = [&](std::size_t index) { return review.shots[index].judgement.waste; };
    std::map<Habit::Kind, std::pair<double, std::vector<std::size_t>>> habits;
    for (std::size_t index = 0; index < review.shots.size(); ++index) {
        const GradedShot& graded = review.shots[index];
        if (graded.shooter == side && graded.judgement.is_mistake()) {
            auto& [waste, shots] = habits[habit_behind(graded.judgement.reason)];
            waste += waste_of(index);
            shots.push_back(index);
        }
    }
    if (habits.empty()) {
        return std::nullopt;
    }
    const auto worst =
        std::ranges::max_element(habits, {}, [](const auto& each) { return each.second.first; });
    Habit habit{worst->first, worst->second.second};
    std::ranges::stable_sort(habit.shots, std::greater{}, waste_of);
    return habit;
}

}  // namespace seabattle::review
