#include "career/exercises.hpp"

#include <algorithm>

#include "ai/deductions.hpp"
#include "base/text.hpp"
#include "review/assessment.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle::career {
namespace {

using game::Goal;

bool any_is_marked(const Observation& /*seen*/, const CellSet& marked) {
    return !marked.empty();
}

CellSet nearly_best_cells(const Observation& seen) {
    constexpr double kNearly = 0.9;
    const review::HeatMap heat = review::assess(seen).heat;
    const double best = heat[review::peak_of(heat, seen.unmarked())];
    CellSet cells;
    for (const Cell cell : seen.unmarked()) {
        if (heat[cell] >= kNearly * best) {
            cells.insert(cell);
        }
    }
    return cells;
}

bool is_nearly_widest(const Observation& seen, const Strike& strike) {
    const auto reach = [&](const Strike& each) {
        return std::ranges::count_if(seen.targets_of(each),
                                     [&](Cell cell) { return seen.unmarked().contains(cell); });
    };
    const std::vector<Strike> all = strikes_with(strike.weapon, seen.rules());
    return 6 * reach(strike) >= 5 * reach(std::ranges::max(all, {}, reach));
}

Goal goal_of(const Exercise& exercise, const Fleet& fleet) {
    switch (exercise.task) {
        case Exercise::Task::strike:
            return {.allowed = [](const Observation& /*seen*/) { return CellSet{}; },
                    .met = [](const Observation& seen,
                              const CellSet& /*marked*/) { return !seen.uses().empty(); },
                    .allows_strike =
                        [weapon = exercise.weapon](const Observation& seen, const Strike& strike) {
                            return strike.weapon == weapon && is_nearly_widest(seen, strike);
                        }};
        case Exercise::Task::mark_water:
            return {Goal::Move::mark, [](const Observation& seen) { return seen.proven_water(); },
                    [](const Observation& seen, const CellSet& marked) {
                        return marked == seen.proven_water();
                    }};
        case Exercise::Task::automaton:
            return {.allowed = [](const Observation& seen) {
                return automaton_after(seen).targets & seen.unmarked();
            }};
        case Exercise::Task::longest:
            return {Goal::Move::fire,
                    [](const Observation& seen) {
                        return coverable(seen.unmarked(), seen.afloat().front(), seen.rules().hull);
                    },
                    [longest = fleet.ships().front()](const Observation& seen,
                                                      const CellSet& /*marked*/) {
                        return longest.covers(seen.shots().back().cell);
                    }};
        case Exercise::Task::best_cell: return {Goal::Move::mark, nearly_best_cells, any_is_marked};
        case Exercise::Task::sink:
        case Exercise::Task::hide: break;
    }
    return {};
}

}  // namespace

game::Scenario scenario_of(const Exercise& exercise) {
    const Rules rules = parse_rules(exercise.rules);
    const Fleet fleet = parse_fleet(exercise.fleet, rules);
    std::vector<Cell> fired;
    for (const std::string_view name : split(exercise.fired)) {
        fired.push_back(parse_cell(name, rules.size));
    }
    return game::Scenario::solo(position_after(rules, fleet, fired), fleet,
                                goal_of(exercise, fleet));
}

game::Scenario drill_scenario(const Observation& position) {
    return game::Scenario::solo(position, std::nullopt,
                                {.move = Goal::Move::mark, .met = any_is_marked});
}

ai::Automaton automaton_after(const Observation& seen) {
    const ai::Deductions known = ai::deduce(seen);
    return ai::Automaton::after(seen, known, known.open);
}

Observation position_after(const Rules& rules, const Fleet& fleet, std::span<const Cell> fired) {
    Observation position{rules};
    for (const Cell cell : fired) {
        if (!position.all_sunk()) {
            position.record({cell, answer_shot(rules, fleet, position.hits(), cell)});
        }
    }
    return position;
}

}  // namespace seabattle::career
