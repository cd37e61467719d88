#include "lab/tune/opponents.hpp"

#include <algorithm>

#include "ai/computer.hpp"
#include "ai/layouts.hpp"
#include "base/bad_input.hpp"
#include "base/text.hpp"
#include "rules/placement.hpp"

namespace seabattle::tune {
namespace {

using PlacingHabit = bool (*)(const Ship&, BoardSize);

Opponent with_habit(std::string name, double share, PlacingHabit habit) {
    const auto place = [habit](const Rules& rules, Random& random) {
        return ai::sequential_fleet(
            rules, [&](const Ship& ship) { return habit(ship, rules.size); }, random);
    };
    return {std::move(name), place, share};
}

Opponent of_family(ai::Family family, double share) {
    return {std::string{ai::kFamilyWords.name(family)},
            [family](const Rules& rules, Random& random) {
                return ai::draw_fleet(family, rules, random);
            },
            share};
}

bool is_boat(const Ship& ship) {
    return ship.length().decks() == 1;
}

bool near_a_corner(const Ship& ship, BoardSize size) {
    return std::ranges::any_of(ship.cells(), [&](Cell cell) {
        return std::min(cell.col, size.width - 1 - cell.col) < 2 &&
               std::min(cell.row, size.height - 1 - cell.row) < 2;
    });
}

Fleet spread_out(const Rules& rules, Random& random) {
    const auto crowding = [&](const Fleet& fleet) {
        int shared = -rules.berth(fleet.cells()).size();
        for (const Ship& ship : fleet.ships()) {
            shared += rules.berth(ship.cells()).size();
        }
        return shared;
    };
    Fleet best = ai::sequential_fleet(rules, {}, random);
    for (int attempt = 0; attempt < 20; ++attempt) {
        best = std::ranges::min(best, ai::sequential_fleet(rules, {}, random), {}, crowding);
    }
    return best;
}

/// New weights each game: for some distances from the border, and for or against company.
Fleet with_random_weights(const Rules& rules, Random& random) {
    const auto up_to = [&](double most) { return most * (2 * random.fraction() - 1); };
    const std::array by_depth{up_to(1), up_to(1), up_to(1), up_to(1)};
    const double to_the_right = up_to(0.15);
    const double downward = up_to(0.15);
    Grid<double> shunned;
    for (const Cell cell : rules.board()) {
        const int depth = std::min(ai::depth_of(cell, rules.size), 3);
        shunned[cell] = by_depth.at(static_cast<std::size_t>(depth)) + to_the_right * cell.col +
                        downward * cell.row;
    }
    return ai::annealed_fleet(rules, {up_to(0.5), ai::shunning(shunned)}, random);
}

/// As people place ships: more of their decks on the border than chance would put there.
Fleet toward_the_border(const Rules& rules, Random& random) {
    Grid<double> shunned;
    for (const Cell cell : ai::inland(rules.size)) {
        shunned[cell] = 0.2;
    }
    return ai::annealed_fleet(rules, {0, ai::shunning(shunned)}, random);
}

}  // namespace

Fleet fleet_of_admiral(const Rules& rules, Random& random) {
    return ai::Computer{ai::Level::admiral, Seed{random.next()}}.place(rules);
}

std::vector<Opponent> opponents() {
    using ai::Family;
    return {
        of_family(Family::uniform, 0.78),
        of_family(Family::sequential, 0.07),
        of_family(Family::edge, 0.01),
        of_family(Family::packed, 0.04),
        with_habit("across", 0.01,
                   [](const Ship& ship, BoardSize) { return ship.heading() == Heading::across; }),
        with_habit("inland", 0.015,
                   [](const Ship& ship, BoardSize size) { return ai::depth_of(ship, size) > 0; }),
        with_habit("left", 0.01,
                   [](const Ship& ship, BoardSize size) {
                       return ship.bottom_right().col < size.width * 3 / 5;
                   }),
        with_habit("ashore", 0.005,
                   [](const Ship& ship, BoardSize size) { return ai::depth_of(ship, size) == 0; }),
        with_habit("centre", 0.005,
                   [](const Ship& ship, BoardSize size) { return ai::depth_of(ship, size) > 1; }),
        {"varied", with_random_weights, 0.03},
        {"border", toward_the_border},
        with_habit("down", 0,
                   [](const Ship& ship, BoardSize) {
                       return is_boat(ship) || ship.heading() == Heading::down;
                   }),
        with_habit(
            "bottom", 0,
            [](const Ship& ship, BoardSize size) { return ship.first().row >= size.height / 2; }),
        with_habit("corners", 0, near_a_corner),
        with_habit("boats-ashore", 0,
                   [](const Ship& ship, BoardSize size) {
                       return !is_boat(ship) || ai::depth_of(ship, size) == 0;
                   }),
        with_habit("second-line", 0,
                   [](const Ship& ship, BoardSize size) { return ai::depth_of(ship, size) == 1; }),
        with_habit("even-rows", 0,
                   [](const Ship& ship, BoardSize) { return ship.first().row % 2 == 1; }),
        {"spread", spread_out},
        {"admiral", fleet_of_admiral},
    };
}

Fleet Opponent::place(const Rules& rules, Random& random) const {
    return with_mines(rules, random,
                      [&](const Rules& plain) { return place_ships(plain, random); });
}

Opponent opponent_named(const std::string& name) {
    std::string names;
    for (const Opponent& opponent : opponents()) {
        if (opponent.name == name) {
            return opponent;
        }
        names += (names.empty() ? "" : ", ") + opponent.name;
    }
    throw BadInput(in_quotes(name) + " is not an opponent; give one of " + names);
}

}  // namespace seabattle::tune
