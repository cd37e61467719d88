#include "ai/admiral/outlook.hpp"

#include "ai/ranking.hpp"

namespace seabattle::ai {

Outlook::Outlook(const Observation& seen, const Prejudice& prejudice, const Census& census)
    : fleets(census.fleets),
      uniform(census.decks()),
      prospects(prejudice.applied_to(seen, census.prospects)),
      doubt(seen.rules().touch == Touch::free ? 0 : 1 - prejudice.familiarity()) {
    const Chart chart = chart_of(seen);
    live = positive_cells(uniform, chart.open);
    stance = stance_of(chart, live);
}

}  // namespace seabattle::ai
