#include "ai/admiral/salvo.hpp"

#include <algorithm>

namespace seabattle::ai {
namespace {

/// What a second hit on a ship is worth, beside the hit that finds it.
constexpr double kFoundTwice = 0.1;
/// While this many ships are still to be found, a doubtful lead can wait for the next salvo's
/// answers, and the guns are better spent on the hunt.
constexpr double kBusyHunt = 1.5;
/// A cell with more chance than this of belonging to a wounded ship is no place to hunt.
constexpr double kNearAWound = 0.03;

}  // namespace

void discount_found_ships(std::span<Placement> placements, const Observation& seen, Cell cell) {
    for (auto& [ship, chance] : placements) {
        if (ship.covers(cell) && !ship.cells().meets(seen.hits())) {
            chance *= kFoundTwice;
        }
    }
}

void allow_for_shot(Belief& belief, const Observation& seen, Cell cell, double worth_a_chase) {
    belief.live.erase(cell);
    discount_found_ships(belief.placements, seen, cell);
    const CellSet clues = seen.hits() | seen.named() | seen.open_nears().with_neighbours();
    Grid<double> chase;
    double unfound = 0;
    for (const auto& [ship, chance] : belief.placements) {
        if (const CellSet decks = ship.cells(); decks.meets(clues)) {
            for (const Cell deck : decks) {
                chase[deck] += chance;
            }
        } else {
            unfound += chance;
        }
    }

    Automaton hunt;
    double best = worth_a_chase * std::min(unfound / kBusyHunt, 1.0);
    std::optional<Cell> lead;
    for (const Cell open : belief.live) {
        if (chase[open] > best) {
            best = chase[open];
            lead = open;
        }
        if (chase[open] < kNearAWound) {
            hunt.targets.insert(open);
        }
    }
    if (lead) {
        belief.automaton = {State::destroy, {*lead}};
    } else {
        belief.automaton = hunt.targets.empty() ? Automaton{State::hunt, belief.live} : hunt;
    }
}

}  // namespace seabattle::ai
