#include "cli/layouts/grid_ships.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/layouts/muster.hpp"
#include "rules/notation.hpp"
#include "rules/observation.hpp"

namespace seabattle::cli {
namespace {

const Line& line_of(const DeckGrid& grid, Cell cell) {
    return grid.rows.at(static_cast<std::size_t>(cell.row));
}

Fleet fleet_of_separate_ships(const DeckGrid& grid, const Rules& rules) {
    Muster muster{rules};
    for (CellSet left = grid.decks; !left.empty();) {
        const CellSet joined = joined_to(left.first(), left);
        const Ship ship = Ship::on(joined);
        for (const Cell cell : joined) {
            if (!ship.covers(cell)) {
                line_of(grid, cell)
                    .refuse(fmt::format(
                        "the decks joined to {} turn at {}: ships are straight and may not touch",
                        to_string(ship.first()), to_string(cell)));
            }
        }
        muster.add(ship, line_of(grid, ship.first()));
        left -= joined;
    }
    return muster.fleet(grid.rows.back());
}

/// Looks for up to two ways to cut decks into ships.
struct Cutter {
    int steps_left = 100'000;
    std::vector<Ship> ships;
    std::vector<std::vector<Ship>> ways;

    void cut(const CellSet& decks, const std::vector<Length>& missing) {
        if (decks.empty()) {
            ways.push_back(ships);
            return;
        }
        for (const Length length : distinct(missing)) {
            for (const Heading heading : kHeadings) {
                // The first deck in reading order can only be a ship's first.
                const Ship ship{decks.first(), length, heading};
                if (ways.size() > 1 || ship.heading() != heading || !ship.lies_on(kLargestBoard) ||
                    !decks.includes(ship.cells()) || --steps_left < 0) {
                    continue;
                }
                std::vector<Length> rest = missing;
                remove_one(rest, length);
                ships.push_back(ship);
                cut(decks - ship.cells(), rest);
                ships.pop_back();
            }
        }
    }
};

Fleet fleet_of_touching_ships(const DeckGrid& grid, const Rules& rules) {
    const Line& last = grid.rows.back();
    if (grid.decks.size() != rules.decks()) {
        last.refuse(fmt::format("the grid has {} decks, but the fleet {} has {}", grid.decks.size(),
                                to_string(rules.fleet), rules.decks()));
    }
    Cutter cutter;
    cutter.cut(grid.decks, rules.fleet);
    if (cutter.ways.size() > 1) {
        const auto [one, other] = std::ranges::mismatch(cutter.ways[0], cutter.ways[1]);
        line_of(grid, one->first())
            .refuse(fmt::format("ships touch, so this could be {} or {}; list the ships instead",
                                to_string(*one), to_string(*other)));
    }
    if (cutter.steps_left < 0) {
        last.refuse("too many ships touch to tell them apart; list the ships instead");
    }
    if (cutter.ways.empty()) {
        last.refuse("the decks do not make ships of " + to_string(rules.fleet));
    }
    return {rules, cutter.ways.front()};
}

}  // namespace

Fleet fleet_in_grid(const DeckGrid& grid, const Rules& rules) {
    return rules.touch == Touch::free ? fleet_of_touching_ships(grid, rules)
                                      : fleet_of_separate_ships(grid, rules);
}

}  // namespace seabattle::cli
