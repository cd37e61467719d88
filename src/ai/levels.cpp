#include "ai/levels.hpp"

#include <initializer_list>

#include "ai/census.hpp"
#include "ai/layouts.hpp"
#include "ai/ranking.hpp"

namespace seabattle::ai {
namespace {

using Pick = Workings::Pick;

/// Draws up to `count` distinct cells, using up each pool before the next.
Decision draw_from(State state, std::initializer_list<std::pair<Pick, CellSet>> pools, int count,
                   Random& random) {
    Decision decision{state};
    CellSet taken;
    for (const auto& [pick, pool] : pools) {
        if (decision.cells.empty()) {
            decision.workings = {pick, pool};
        }
        while (std::ssize(decision.cells) < count && !taken.includes(pool)) {
            decision.cells.push_back(random.pick(pool - taken));
            taken.insert(decision.cells.back());
        }
    }
    return decision;
}

/// For a level that deduces nothing from a hit.
Decision draw_blindly(const Observation& seen, const CellSet& live, int count, Random& random) {
    const Automaton automaton = Automaton::after(seen, {}, live);
    return draw_from(automaton.state, {{Pick::anywhere, automaton.targets}}, count, random);
}

/// The open cells where some fleet has a deck, but for a few that are too unlikely to be sampled.
/// The dice are fixed, so that the state depends on nothing but the answers.
CellSet possible_decks(const Observation& seen, const Deductions& known) {
    Random fixed{Seed{seen.shots().size()}};
    const CellSet cells = positive_cells(take_census(seen, Effort{100}, fixed).decks(), known.open);
    return cells.empty() ? known.open : cells;
}

CellSet chase_of(const Automaton& automaton) {
    return automaton.state == State::hunt ? CellSet{} : automaton.targets;
}

}  // namespace

Decision decide_as_parrot(const Observation& seen, int count, Random& random) {
    return draw_blindly(seen, seen.unshot(), count, random);
}

Decision decide_as_cadet(const Observation& seen, int count, Random& random) {
    return draw_blindly(seen, seen.unmarked(), count, random);
}

Decision decide_as_sailor(const Observation& seen, int count, Random& random) {
    const Deductions known = deduce(seen);
    const CellSet live = possible_decks(seen, known);
    const Automaton automaton = Automaton::after(seen, known, live);
    const bool pokes_about = random.below(4) > 0;
    const CellSet nearby = pokes_about ? seen.misses().with_sides() : CellSet{};
    return draw_from(automaton.state,
                     {{Pick::target, chase_of(automaton)},
                      {Pick::other_lead, known.wounded.with_sides() & live},
                      {Pick::beside_miss, nearby & live},
                      {Pick::anywhere, live}},
                     count, random);
}

Decision decide_as_captain(const Observation& seen, int count, Random& random) {
    const Deductions known = deduce(seen);
    // Where ships touch and sink silently, no hit is ever known to be done with, and following
    // every one would fill the board.
    const bool endless =
        seen.rules().touch == Touch::free && seen.rules().sinking == Sinking::silent;
    // And most cells round an old `near` can hold no ship.
    const CellSet live =
        endless || !known.open_nears.empty() ? possible_decks(seen, known) : known.open;
    const Automaton automaton = Automaton::after(seen, known, live);
    CellSet leads = known.line_ends(known.wounded);
    for (const Cell hit : known.wounded) {
        leads |= known.line_ends(hit).empty() ? known.open_sides(hit) : CellSet{};
    }
    const CellSet ground =
        coverable(known.open, known.longest_to_find().value_or(Length{1}), known.hull);
    return draw_from(automaton.state,
                     {{Pick::target, chase_of(automaton)},
                      {Pick::other_lead, leads & live},
                      {Pick::longest_fits, ground & live},
                      {Pick::anywhere, live}},
                     count, random);
}

Fleet place_as_sailor(const Rules& rules, Random& random) {
    if (rules.miss == Miss::nearby) {
        return annealed_fleet(rules, {.packing = 1.2}, random);
    }
    const CellSet middle = inland(rules.size);
    // Letting the two-deckers loose in one game of three puts Sailor midway between its neighbours.
    const int longest_loose = random.below(3) == 0 ? 2 : 1;
    const auto off_border = [&](const Ship& ship) {
        return ship.length().decks() <= longest_loose || middle.includes(ship.cells());
    };
    return sequential_fleet(rules, off_border, random);
}

}  // namespace seabattle::ai
