#include "ai/decision.hpp"

namespace seabattle::ai {

Reason reason_for(Level level, const Deductions& known, Cell target) {
    using Plan = Reason::Plan;
    if (!follows_hits(level)) {
        return {Plan::at_random};
    }
    const CellSet wounds = CellSet{target}.with_sides() & known.wounded;
    for (const Cell wound : wounds) {
        if (known.line_ends(wound).contains(target)) {
            return {Plan::follow_line, wound};
        }
    }
    if (!wounds.empty()) {
        return {Plan::try_side, wounds.first()};
    }
    if (level > Level::captain) {
        return {Plan::weigh_fleets};
    }
    const std::optional<Length> ship = known.longest_to_find();
    if (level == Level::captain && ship && coverable(known.open, *ship).contains(target)) {
        return {.plan = Plan::hunt_longest, .ship = ship};
    }
    return {Plan::search};
}

}  // namespace seabattle::ai
