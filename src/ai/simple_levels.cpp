#include "ai/simple_levels.hpp"

#include <initializer_list>

#include "ai/automaton.hpp"

namespace seabattle::ai {
namespace {

/// Draws up to `count` distinct cells, using up each pool before the next.
std::vector<Cell> draw_from(std::initializer_list<CellSet> pools, int count, Random& random) {
    std::vector<Cell> cells;
    CellSet taken;
    for (const CellSet& pool : pools) {
        while (std::ssize(cells) < count && !taken.includes(pool)) {
            cells.push_back(random.pick(pool - taken));
            taken.insert(cells.back());
        }
    }
    return cells;
}

}  // namespace

std::vector<Cell> aim_as_cadet(const Observation& seen, int count, Random& random) {
    return draw_from({seen.unmarked()}, count, random);
}

std::vector<Cell> aim_as_captain(const Observation& seen, int count, Random& random) {
    const Automaton automaton{seen};
    return draw_from({automaton.targets(), automaton.all_leads(), automaton.hunting_ground(),
                      automaton.chart().open},
                     count, random);
}

}  // namespace seabattle::ai
