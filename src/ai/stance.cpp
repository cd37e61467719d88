#include "ai/stance.hpp"

namespace seabattle::ai {

Stance stance_of(const Chart& chart, const CellSet& live) {
    CellSet ends;
    for (const Cell hit : chart.wounded) {
        ends |= chart.line_ends(hit);
    }
    if (ends.meets(live)) {
        return {State::destroy, ends & live};
    }
    if (const CellSet sides = chart.wounded.with_sides() & live; !sides.empty()) {
        return {State::direction, sides};
    }
    return {State::hunt, live};
}

}  // namespace seabattle::ai
