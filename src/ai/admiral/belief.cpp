#include "ai/admiral/belief.hpp"

#include <algorithm>

#include "ai/ranking.hpp"

namespace seabattle::ai {
namespace {

/// With silent sinkings, a hit is often a ship that is already sunk. These are the cells beside the
/// hits that do not promise clearly more than the hunt does.
CellSet doubtful_leads(const Deductions& known, const CellSet& live, const Grid<double>& chances) {
    constexpr double kShareOfTheHunt = 1.3;
    const CellSet leads = known.wounded.with_sides() & live;
    double hunt = 0;
    for (const Cell cell : live - leads) {
        hunt = std::max(hunt, chances[cell]);
    }
    CellSet doubtful;
    for (const Cell cell : leads) {
        if (chances[cell] < kShareOfTheHunt * hunt) {
            doubtful.insert(cell);
        }
    }
    return doubtful;
}

}  // namespace

Belief::Belief(const Observation& seen, const Prior& prior, const Census& census)
    : fleets(census.fleets),
      uniform(census.decks()),
      placements(prior.applied_to(seen, census.placements)),
      familiarity(prior.familiarity()) {
    const Deductions known = deduce(seen);
    // If no fleet was found, every open cell is as good as another.
    live = placements.empty() ? known.open : positive_cells(uniform, known.open);
    const bool may_wait =
        seen.rules().sinking == Sinking::silent && seen.rules().touch == Touch::none;
    automaton = Automaton::after(seen, known,
                                 may_wait ? live - doubtful_leads(known, live, uniform) : live);
}

}  // namespace seabattle::ai
