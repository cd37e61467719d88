#include "ai/deductions.hpp"

namespace seabattle::ai {
namespace {

/// Where ships never share a side, each run of hits is one ship.
void close_complete_runs(const Rules& rules, Deductions& known) {
    for (bool changed = true; changed;) {
        changed = false;
        for (CellSet rest = known.wounded; !rest.empty();) {
            const Cell hit = rest.first();
            const CellSet run = joined_to(hit, known.wounded);
            rest -= run;
            const CellSet growth = run.size() == 1 ? known.open_sides(hit) : known.line_ends(hit);
            const Length length{run.size()};
            if (growth.empty() || known.afloat.empty() || length >= known.afloat.front()) {
                remove_one(known.afloat, length);
                known.wounded -= run;
                known.open -= rules.berth(run);
                changed = true;
            } else if (run.size() > 1) {
                known.open -= run.with_sides() - growth;
            }
        }
    }
}

/// The decks that every possible position of the ship sunk by this shot shares, among `hits`.
CellSet certain_decks(const Observation& seen, Cell shot, Length length, const CellSet& hits) {
    CellSet shared = hits;
    for_each_ship_within(hits, length, seen.rules().hull, [&](const Ship& ship) {
        if (ship.covers(shot) && seen.admits(ship)) {
            shared &= ship.cells();
        }
    });
    return shared == hits && hits.size() != length.decks() ? CellSet{shot} : shared;
}

/// Where ships may touch and only lengths are told, finds the hits that must be wrecks.
void close_announced_ships(const Observation& seen, Deductions& known) {
    int sunk_decks = seen.rules().decks();
    for (const Length length : seen.afloat()) {
        sunk_decks -= length.decks();
    }
    if (sunk_decks == seen.hits().size()) {
        known.wounded = {};
    }
    std::vector<CellSet> claimed(seen.shots().size());
    for (CellSet before; before != known.wounded;) {
        before = known.wounded;
        for (std::size_t index = 0; index < claimed.size(); ++index) {
            const Shot& shot = seen.shots()[index];
            if (shot.answer.length && !seen.wreck_cells().contains(shot.cell)) {
                claimed[index] = certain_decks(seen, shot.cell, *shot.answer.length,
                                               known.wounded | claimed[index]);
                known.wounded -= claimed[index];
            }
        }
    }
}

}  // namespace

CellSet Deductions::line_ends(Cell hit) const {
    if (hull == Hull::bent) {
        const CellSet run = joined_to(hit, wounded);
        return run.size() > 1 ? run.with_sides() & open : CellSet{};
    }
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

CellSet Deductions::line_ends(const CellSet& hits) const {
    CellSet ends;
    for (const Cell hit : hits) {
        ends |= line_ends(hit);
    }
    return ends;
}

std::optional<Length> Deductions::longest_to_find() const {
    for (const Length length : afloat) {
        if (!coverable(open, length, hull).empty()) {
            return length;
        }
    }
    return std::nullopt;
}

CellSet Deductions::open_sides(Cell hit) const {
    return CellSet{hit}.with_sides() & open;
}

Deductions deduce(const Observation& seen) {
    Deductions known{seen.afloat(),     seen.hits() - seen.wreck_cells(),
                     seen.unmarked(),   seen.named(),
                     seen.open_nears(), seen.rules().hull};
    if (seen.rules().touch != Touch::free) {
        close_complete_runs(seen.rules(), known);
    } else if (seen.rules().sinking == Sinking::length) {
        close_announced_ships(seen, known);
    }
    const int decks = seen.rules().decks() - seen.hits().size();
    for (const Echo& echo : seen.open_echoes()) {
        const CellSet cells = echo.cells & known.open;
        if (echo.decks * known.open.size() >= decks * cells.size()) {
            known.echoing |= cells;
        }
    }
    return known;
}

}  // namespace seabattle::ai
