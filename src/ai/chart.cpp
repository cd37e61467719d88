#include "ai/chart.hpp"

namespace seabattle::ai {
namespace {

/// Where ships never share a side, each run of hits is one ship.
void close_complete_runs(const Rules& rules, Chart& chart) {
    for (bool changed = true; changed;) {
        changed = false;
        for (CellSet rest = chart.wounded; !rest.empty();) {
            const Cell hit = rest.first();
            const CellSet run = joined_to(hit, chart.wounded);
            rest -= run;
            const CellSet growth = run.size() == 1 ? chart.open_sides(hit) : chart.line_ends(hit);
            const Length length{run.size()};
            if (growth.empty() || chart.afloat.empty() || length >= chart.afloat.front()) {
                remove_one(chart.afloat, length);
                chart.wounded -= run;
                chart.open -= rules.berth(run);
                changed = true;
            } else if (run.size() > 1) {
                chart.open -= run.with_sides() - growth;
            }
        }
    }
}

/// The decks that every possible position of the ship sunk by this shot shares, among `hits`.
CellSet certain_decks(const Observation& seen, Cell shot, Length length, const CellSet& hits) {
    CellSet shared = hits;
    for_each_ship_within(hits, length, [&](const Ship& ship) {
        if (ship.covers(shot) && seen.admits(ship)) {
            shared &= ship.cells();
        }
    });
    return shared == hits && hits.size() != length.decks() ? CellSet{shot} : shared;
}

/// Where ships may touch and only lengths are told, finds the hits that must be wrecks.
void close_announced_ships(const Observation& seen, Chart& chart) {
    int sunk_decks = seen.rules().decks();
    for (const Length length : seen.afloat()) {
        sunk_decks -= length.decks();
    }
    if (sunk_decks == seen.hits().size()) {
        chart.wounded = {};
    }
    std::vector<CellSet> claimed(seen.shots().size());
    for (CellSet before; before != chart.wounded;) {
        before = chart.wounded;
        for (std::size_t index = 0; index < claimed.size(); ++index) {
            const Shot& shot = seen.shots()[index];
            if (shot.answer.length && !seen.wreck_cells().contains(shot.cell)) {
                claimed[index] = certain_decks(seen, shot.cell, *shot.answer.length,
                                               chart.wounded | claimed[index]);
                chart.wounded -= claimed[index];
            }
        }
    }
}

}  // namespace

CellSet Chart::line_ends(Cell hit) const {
    CellSet ends;
    for (const Step step : kSides) {
        if (!wounded.contains(hit + step) && !wounded.contains(hit + -step)) {
            continue;
        }
        Cell end = hit + step;
        while (wounded.contains(end)) {
            end = end + step;
        }
        ends.insert(end);
    }
    return ends & open;
}

CellSet Chart::open_sides(Cell hit) const {
    return CellSet{hit}.with_sides() & open;
}

Chart chart_of(const Observation& seen) {
    Chart chart{seen.afloat(), seen.hits() - seen.wreck_cells(), seen.unmarked()};
    if (seen.rules().touch != Touch::free) {
        close_complete_runs(seen.rules(), chart);
    } else if (seen.rules().sinking == Sinking::length) {
        close_announced_ships(seen, chart);
    }
    return chart;
}

}  // namespace seabattle::ai
