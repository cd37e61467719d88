#include "ai/automaton.hpp"

namespace seabattle::ai {

Automaton Automaton::after(const Observation& seen, const Deductions& known, const CellSet& live) {
    if (const CellSet named = known.named & live; !named.empty()) {
        return {State::destroy, named};
    }
    for (const Shot& shot : seen.shots()) {
        if (!known.wounded.contains(shot.cell)) {
            continue;
        }
        const CellSet hits = joined_to(shot.cell, known.wounded);
        if (const CellSet ends = known.line_ends(hits) & live; !ends.empty()) {
            return {State::destroy, ends};
        }
        if (const CellSet sides = hits.with_sides() & live; !sides.empty()) {
            return {State::direction, sides};
        }
    }
    const CellSet suspected = (known.open_nears.with_neighbours() | known.echoing) & live;
    return suspected.empty() ? Automaton{State::hunt, live}
                             : Automaton{State::direction, suspected};
}

}  // namespace seabattle::ai
