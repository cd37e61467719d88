#include "ai/families.hpp"

#include "rules/placement.hpp"

namespace seabattle::ai {

namespace {

Fleet ships_of(Family family, const Rules& rules, Random& random) {
    switch (family) {
        case Family::uniform: return random_fleet(rules, random);
        case Family::sequential: return sequential_fleet(rules, {}, random);
        case Family::edge: {
            const CellSet border = rules.board() - inland(rules.size);
            const auto on_border = [&](const Ship& ship) {
                return ship.length().decks() == 1 || border.includes(ship.cells());
            };
            return sequential_fleet(rules, on_border, random);
        }
        case Family::packed: break;
    }
    return annealed_fleet(rules, {.packing = 3, .moves = 3000}, random);
}

}  // namespace

Fleet draw_fleet(Family family, const Rules& rules, Random& random) {
    return with_mines(rules, random,
                      [&](const Rules& plain) { return ships_of(family, plain, random); });
}

}  // namespace seabattle::ai
