#include "ai/decision.hpp"

namespace seabattle::ai {

Reason reason_for(Level level, const Deductions& known, Cell target) {
    using Plan = Reason::Plan;
    if (!follows_hits(level)) {
        return {Plan::at_random};
    }
    if (known.named.contains(target)) {
        return {Plan::take_named};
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
    if (const CellSet nears = CellSet{target}.with_neighbours() & known.open_nears;
        !nears.empty()) {
        return {Plan::try_near, nears.first()};
    }
    if (known.echoing.contains(target)) {
        return {Plan::try_echo};
    }
    if (level > Level::captain) {
        return {Plan::weigh_fleets};
    }
    const std::optional<Length> ship = known.longest_to_find();
    if (level == Level::captain && ship &&
        coverable(known.open, *ship, known.hull).contains(target)) {
        return {.plan = Plan::hunt_longest, .ship = ship};
    }
    return {Plan::search};
}

}  // namespace seabattle::ai
