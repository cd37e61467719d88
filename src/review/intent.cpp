#include "review/intent.hpp"

#include "ai/computer.hpp"

namespace seabattle::review {

Intent intent_of(ai::Level level, const Observation& seen, Cell target) {
    using Plan = Intent::Plan;
    const ai::State state = ai::state_of(level, seen);
    if (level == ai::Level::cadet) {
        return {state, Plan::at_random};
    }
    const ai::Chart chart = ai::chart_of(seen);
    const CellSet wounds = CellSet{target}.with_sides() & chart.wounded;
    for (const Cell wound : wounds) {
        if (chart.line_ends(wound).contains(target)) {
            return {state, Plan::follow_line, wound};
        }
    }
    if (!wounds.empty()) {
        return {state, Plan::try_side, wounds.first()};
    }
    if (level == ai::Level::admiral) {
        return {state, Plan::weigh_fleets};
    }
    if (level == ai::Level::captain) {
        for (const Length length : chart.afloat) {
            if (coverable(chart.open, length).contains(target)) {
                return {.state = state, .plan = Plan::hunt_longest, .ship = length};
            }
        }
    }
    return {state, Plan::search};
}

}  // namespace seabattle::review
