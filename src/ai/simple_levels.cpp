#include "ai/simple_levels.hpp"

#include <initializer_list>

#include "ai/census.hpp"
#include "ai/layouts.hpp"
#include "ai/ranking.hpp"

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

/// The open cells where some fleet has a deck, but for a few that are too unlikely to be sampled.
/// The dice are fixed, so that the state depends on nothing but the answers.
CellSet possible_decks(const Observation& seen, const Chart& chart) {
    Random fixed{Seed{seen.shots().size()}};
    return positive_cells(take_census(seen, Effort{100}, fixed).decks(), chart.open);
}

}  // namespace

std::vector<Cell> aim_as_cadet(const Observation& seen, int count, Random& random) {
    return draw_from({seen.unmarked()}, count, random);
}

std::vector<Cell> aim_as_sailor(const Observation& seen, int count, Random& random) {
    const Chart chart = chart_of(seen);
    const CellSet possible = possible_decks(seen, chart);
    const Stance stance = stance_of(chart, possible);
    const CellSet chase = stance.state == State::hunt ? CellSet{} : stance.candidates;
    const bool pokes_about = random.below(4) > 0;
    const CellSet nearby = pokes_about ? seen.misses().with_sides() : CellSet{};
    return draw_from({chase, chart.wounded.with_sides() & possible, nearby & possible,
                      possible.empty() ? chart.open : possible},
                     count, random);
}

State sailor_state(const Observation& seen) {
    const Chart chart = chart_of(seen);
    return stance_of(chart, possible_decks(seen, chart)).state;
}

Fleet place_as_sailor(const Rules& rules, Random& random) {
    const CellSet middle = inland(rules.size);
    // Letting the two-deckers loose in one game of three puts Sailor midway between its neighbours.
    const int longest_loose = random.below(3) == 0 ? 2 : 1;
    const auto off_border = [&](const Ship& ship) {
        return ship.length().decks() <= longest_loose || middle.includes(ship.cells());
    };
    return sequential_fleet(rules, off_border, random);
}

std::vector<Cell> aim_as_captain(const Observation& seen, int count, Random& random) {
    const Automaton automaton{seen};
    return draw_from({automaton.targets(), automaton.all_leads(), automaton.hunting_ground(),
                      automaton.chart().open},
                     count, random);
}

}  // namespace seabattle::ai
