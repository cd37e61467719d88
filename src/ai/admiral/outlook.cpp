#include "ai/admiral/outlook.hpp"

#include <algorithm>

#include "ai/ranking.hpp"

namespace seabattle::ai {
namespace {

/// With silent sinkings, a hit is often a ship that is already sunk. These are the cells beside the
/// hits that do not promise clearly more than the hunt does.
CellSet doubtful_leads(const Chart& chart, const CellSet& live, const Grid<double>& chances) {
    constexpr double kShareOfTheHunt = 1.3;
    const CellSet leads = chart.wounded.with_sides() & live;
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

Outlook::Outlook(const Observation& seen, const Prejudice& prejudice, const Census& census)
    : fleets(census.fleets),
      uniform(census.decks()),
      prospects(prejudice.applied_to(seen, census.prospects)),
      familiarity(prejudice.familiarity()) {
    const Chart chart = chart_of(seen);
    live = positive_cells(uniform, chart.open);
    const bool may_wait =
        seen.rules().sinking == Sinking::silent && seen.rules().touch == Touch::none;
    stance = stance_of(chart, may_wait ? live - doubtful_leads(chart, live, uniform) : live);
}

}  // namespace seabattle::ai
