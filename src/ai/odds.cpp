#include "ai/odds.hpp"

#include <algorithm>

namespace seabattle::ai {

Grid<double> odds(const Observation& seen, Effort effort, Random& random) {
    return odds(seen, take_census(seen, effort, random));
}

Grid<double> odds(const Observation& seen, const Census& census) {
    Grid<double> chances = census.decks();
    const CellSet unmarked = seen.unmarked();
    const double missing = seen.rules().decks() - seen.hits().size();
    for (const Cell cell : unmarked) {
        const double chance = census.placements.empty() ? missing / unmarked.size() : chances[cell];
        chances[cell] = std::min(chance, 1.0);
    }
    for (const Cell hit : seen.hits()) {
        chances[hit] = 1;
    }
    return chances;
}

}  // namespace seabattle::ai
