#include "ai/layouts.hpp"

#include <algorithm>
#include <optional>

#include "ai/portable_math.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

constexpr int kLayoutAttempts = 100;

struct Site {
    Ship ship;
    CellSet cells;
    CellSet berth;
    double weight = 0;
};

Site site_for(const Rules& rules, const Ship& ship, const Annealing& annealing) {
    return {ship, ship.cells(), rules.berth(ship.cells()) - rules.land,
            annealing.weight_of ? annealing.weight_of(ship) : 0};
}

/// Metropolis moves of one ship at a time, while the temperature falls to 1.
void anneal(const Rules& rules, const Annealing& annealing, std::vector<Site>& ships,
            Random& random) {
    constexpr int kMovesInARow = 20;
    std::array<std::vector<Site>, Length::kMaxDecks + 1> options;
    const auto options_for = [&](Length length) -> auto& {
        return options.at(static_cast<std::size_t>(length.decks()));
    };
    for (const Length length : distinct(rules.fleet)) {
        for_each_ship_within(rules.sea(), length, rules.hull, [&](const Ship& ship) {
            options_for(length).push_back(site_for(rules, ship, annealing));
        });
    }
    for (int done = kMovesInARow; done <= annealing.moves; done += kMovesInARow) {
        const double coldness = static_cast<double>(done) / annealing.moves;
        for (Site& ship : ships) {
            CellSet taken;
            for (const Site& other : ships) {
                taken |= &other == &ship ? CellSet{} : other.berth;
            }
            const auto cost_of = [&](const Site& at) {
                return coldness * (annealing.packing * (at.berth - taken).size() - at.weight);
            };
            double cost = cost_of(ship);
            for (int move = 0; move < kMovesInARow; ++move) {
                const Site& offer = random.pick(options_for(ship.ship.length()));
                if (offer.cells.meets(taken)) {
                    continue;
                }
                if (const double asked = cost_of(offer);
                    random.fraction() < portable_exp(cost - asked)) {
                    ship = offer;
                    cost = asked;
                }
            }
        }
    }
}

}  // namespace

Offing offing_of(const Ship& ship, BoardSize size) {
    const int rows = std::min(ship.top_left().row, size.height - 1 - ship.bottom_right().row);
    const int cols = std::min(ship.top_left().col, size.width - 1 - ship.bottom_right().col);
    const bool upright = ship.length() == Length{1} ? cols < rows : ship.heading() == Heading::down;
    return upright ? Offing{cols, rows} : Offing{rows, cols};
}

std::size_t site_of(const Ship& ship, BoardSize size) {
    const auto [side, end] = offing_of(ship, size);
    const int kind =
        9 * std::clamp(ship.length().decks() - 2, 0, 2) + 3 * std::min(side, 2) + std::min(end, 2);
    return static_cast<std::size_t>(kind);
}

CellSet inland(BoardSize size) {
    return CellSet::whole({size.width - 2, size.height - 2}).moved({1, 0}).moved({0, 1});
}

CellSet room_for_boats(const Rules& rules, const Fleet& fleet, Length boat) {
    CellSet decks;
    for (const Ship& ship : fleet.ships()) {
        decks |= ship.length() > boat ? ship.cells() : CellSet{};
    }
    return rules.sea() - rules.berth(decks);
}

std::optional<std::vector<Ship>> lay_in_sequence(const Rules& rules, std::vector<Ship> longest,
                                                 const PlacePicker& pick) {
    std::vector<Ship> ships = std::move(longest);
    CellSet vacant = rules.sea();
    for (const Ship& ship : ships) {
        vacant -= rules.berth(ship.cells());
    }
    std::vector<Ship> places;
    while (ships.size() < rules.fleet.size()) {
        places.clear();
        for_each_ship_within(vacant, rules.fleet[ships.size()], rules.hull,
                             [&](const Ship& place) { places.push_back(place); });
        const std::optional<Ship> picked = places.empty() ? std::nullopt : pick(places);
        if (!picked) {
            return std::nullopt;
        }
        ships.push_back(*picked);
        vacant -= rules.berth(picked->cells());
    }
    return ships;
}

Fleet sequential_fleet(const Rules& rules, const Habit& habit, Random& random) {
    for (int attempt = 0; attempt < 2 * kLayoutAttempts; ++attempt) {
        const auto pick = [&](std::vector<Ship>& places) -> std::optional<Ship> {
            if (habit && std::ranges::any_of(places, habit)) {
                std::erase_if(places, std::not_fn(habit));
            } else if (habit && attempt < kLayoutAttempts) {
                return std::nullopt;
            }
            return random.pick(places);
        };
        if (const auto ships = lay_in_sequence(rules, {}, pick)) {
            return Fleet{rules, *ships};
        }
    }
    return random_fleet(rules, random);
}

std::function<double(const Ship&)> shunning(const Grid<double>& cells) {
    return [cells](const Ship& ship) {
        double weight = 0;
        for (const Cell cell : ship.cells()) {
            weight -= cells[cell];
        }
        return weight;
    };
}

Fleet annealed_fleet(const Rules& rules, const Annealing& annealing, Random& random) {
    const Fleet start = sequential_fleet(rules, {}, random);
    std::vector<Site> sites;
    for (const Ship& ship : start.ships()) {
        if (ship.length().decks() > 1) {
            sites.push_back(site_for(rules, ship, annealing));
        }
    }
    anneal(rules, annealing, sites, random);
    std::vector<Ship> ships(sites.size());
    std::ranges::transform(sites, ships.begin(), &Site::ship);
    return complete_fleet(rules, ships, random).value_or(start);
}

}  // namespace seabattle::ai
