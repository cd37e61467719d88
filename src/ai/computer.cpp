#include "ai/computer.hpp"

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/placement.hpp"
#include "ai/arms/careless.hpp"
#include "ai/arms/gunner.hpp"
#include "ai/layouts.hpp"
#include "ai/levels.hpp"
#include "ai/ranking.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

/// It puts Commodore midway between its neighbours.
constexpr double kCommodorePacking = 0.2;

struct Choice {
    std::function<Decision(const Observation&, int, Random&)> of_cells;
    std::function<std::optional<Strike>(const Observation&, const Arms&, Random&)> of_strike;
};

Choice choice_of(Level level, const Rules& rules, const Memory& memory) {
    switch (level) {
        case Level::parrot: return {decide_as_parrot, strike_as_parrot};
        case Level::cadet: return {decide_as_cadet, strike_as_cadet};
        case Level::sailor: return {decide_as_sailor, strike_as_sailor};
        case Level::captain: return {decide_as_captain, strike_as_captain};
        case Level::commodore: return {Admiral::as_commodore(rules), Gunner::eager()};
        case Level::admiral: break;
    }
    return {Admiral::against(rules, memory), Gunner::patient()};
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
    return Shooter{[choice = choice_of(level, rules.theirs(), memory), own_level = level,
                    own_seed = seed](const Observation& seen, int count, const Arms& arms) {
        if (seen.all_sunk()) {
            return Decision{};
        }
        Random random{derive(own_seed, "shoot", seen.answers())};
        Decision decision = choice.of_cells(seen, count, random);
        if (const auto strike = arms.any() ? choice.of_strike(seen, arms, random) : std::nullopt) {
            decision = {
                decision.state, {}, {Reason::Plan::use_weapon}, {Workings::Pick::weapon}, strike};
            for (const Cell cell : seen.targets_of(*strike)) {
                decision.workings.offered.insert(cell);
            }
        } else if (!decision.cells.empty()) {
            decision.reason = reason_for(own_level, deduce(seen), decision.cells.front());
        }
        return decision;
    }};
}

State state_of(Level level, const Observation& seen) {
    // With no clue it takes no census to tell, and a volley of no shots scores no cell.
    return deduce(seen).has_clues() ? Computer{level}.decide(seen, 0).state : State::hunt;
}

}  // namespace seabattle::ai
