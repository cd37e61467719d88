#include "ai/computer.hpp"

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/placement.hpp"
#include "ai/layouts.hpp"
#include "ai/levels.hpp"
#include "ai/ranking.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

/// It puts Commodore midway between its neighbours.
constexpr double kCommodorePacking = 0.2;

using Choice = std::function<Decision(const Observation&, int, Random&)>;

Choice choice_of(Level level, const Rules& rules, const Memory& memory) {
    switch (level) {
        case Level::parrot: return decide_as_parrot;
        case Level::cadet: return decide_as_cadet;
        case Level::sailor: return decide_as_sailor;
        case Level::captain: return decide_as_captain;
        case Level::commodore: return Admiral::as_commodore(rules);
        case Level::admiral: break;
    }
    return Admiral::against(rules, memory);
}

}  // namespace

Fleet Computer::place(const Rules& rules) const {
    Random random{derive(seed, "place")};
    if (level == Level::admiral) {
        return place_as_admiral(rules.theirs(), memory, random);
    }
    return with_mines(rules.theirs(), random, [&](const Rules& plain) {
        switch (level) {
            case Level::sailor: return place_as_sailor(plain, random);
            case Level::commodore:
                return annealed_fleet(plain, {rules.miss == Miss::nearby ? 0 : kCommodorePacking},
                                      random);
            case Level::admiral:
            case Level::parrot:
            case Level::cadet:
            case Level::captain: break;
        }
        return random_fleet(plain, random);
    });
}

std::vector<Cell> Computer::name_decks(const Fleet& own, const Observation& incoming,
                                       int count) const {
    CellSet known = incoming.hits() | incoming.named();
    Random random{derive(seed, "name", static_cast<std::uint64_t>(known.size()))};
    std::vector<Cell> decks;
    while (std::ssize(decks) < count && !known.includes(own.cells())) {
        // A ship that is found is lost already. Of the rest the smallest seems the least loss, but
        // Admiral knows that a long one would be found soonest.
        Grid<double> cheapness;
        for (const Ship& ship : follows_hits(level) ? own.ships() : std::vector<Ship>{}) {
            const CellSet found = ship.cells() & known;
            for (const Cell deck : ship.cells()) {
                cheapness[deck] =
                    found.empty() ? (level == Level::admiral ? 1 : -1) * ship.length().decks()
                                  : Length::kMaxDecks + (found.with_sides().contains(deck) ? 2 : 1);
            }
        }
        decks.push_back(best_cells(cheapness, own.cells() - known, 1, random).front());
        known.insert(decks.back());
    }
    return decks;
}

Shooter Computer::shooter(const Rules& rules) const {
    return [choose = choice_of(level, rules.theirs(), memory), own_level = level, own_seed = seed](
               const Observation& seen, int count) {
        Random random{derive(own_seed, "shoot", seen.shots().size())};
        Decision decision = seen.all_sunk() ? Decision{} : choose(seen, count, random);
        if (!decision.cells.empty()) {
            decision.reason = reason_for(own_level, deduce(seen), decision.cells.front());
        }
        return decision;
    };
}

State state_of(Level level, const Observation& seen) {
    // With no clue it takes no census to tell, and a volley of no shots scores no cell.
    return deduce(seen).has_clues() ? Computer{level}.decide(seen, 0).state : State::hunt;
}

}  // namespace seabattle::ai
