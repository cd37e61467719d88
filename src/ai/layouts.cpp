#include "ai/layouts.hpp"

#include <algorithm>
#include <optional>

#include "ai/portable_math.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

constexpr int kLayoutAttempts = 100;
constexpr int kBoatRounds = 2;

std::optional<Fleet> try_in_sequence(const Rules& rules, const Liking& liking, bool strict,
                                     Random& random) {
    std::vector<Ship> ships;
    std::vector<Ship> liked;
    std::vector<Ship> others;
    CellSet room = rules.board();
    for (const Length length : rules.fleet) {
        liked.clear();
        others.clear();
        for_each_ship_within(room, length, [&](const Ship& ship) {
            (!liking || liking(ship) ? liked : others).push_back(ship);
        });
        if (liked.empty() && (strict || others.empty())) {
            return std::nullopt;
        }
        ships.push_back(random.pick(liked.empty() ? others : liked));
        room -= rules.berth(ships.back().cells());
    }
    return Fleet{rules, ships};
}

struct Mooring {
    Ship ship;
    CellSet cells;
    CellSet berth;
    double exposure = 0;
};

Mooring mooring_of(const Rules& rules, const Ship& ship, const Grid<double>& exposure) {
    Mooring mooring{ship, ship.cells(), rules.berth(ship.cells())};
    for (int deck = 0; deck < ship.length().decks(); ++deck) {
        mooring.exposure += exposure[ship.deck(deck)];
    }
    return mooring;
}

/// Metropolis moves of one ship at a time, while the taste grows from nothing to its full force.
void anneal(const Rules& rules, const Taste& taste, std::vector<Mooring>& ships, Random& random) {
    constexpr int kMovesInARow = 20;
    std::array<std::vector<Mooring>, Length::kMaxDecks + 1> options;
    const auto options_for = [&](Length length) -> auto& {
        return options.at(static_cast<std::size_t>(length.decks()));
    };
    for (const Length length : distinct(rules.fleet)) {
        for_each_ship_within(rules.board(), length, [&](const Ship& ship) {
            options_for(length).push_back(mooring_of(rules, ship, taste.ship_exposure));
        });
    }
    for (int done = kMovesInARow; done <= taste.moves; done += kMovesInARow) {
        const double force = static_cast<double>(done) / taste.moves;
        for (Mooring& ship : ships) {
            CellSet taken;
            for (const Mooring& other : ships) {
                taken |= &other == &ship ? CellSet{} : other.berth;
            }
            const auto cost_of = [&](const Mooring& at) {
                return force * (taste.packing * (at.berth - taken).size() + at.exposure);
            };
            double cost = cost_of(ship);
            for (int move = 0; move < kMovesInARow; ++move) {
                const Mooring& offer = random.pick(options_for(ship.ship.length()));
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

/// Draws each one-decker again, given all the other ships.
Fleet with_boats_redrawn(const Rules& rules, const Fleet& fleet, const Taste& taste,
                         Random& random) {
    const auto weigh = [&](Cell cell) { return portable_exp(-taste.boat_exposure[cell]); };
    std::vector<Ship> ships = fleet.ships();
    CellSet decks = fleet.cells();
    for (int round = 0; round < kBoatRounds; ++round) {
        for (Ship& ship : ships) {
            if (ship.length().decks() == 1) {
                decks.erase(ship.first());
                const CellSet room = rules.board() - rules.berth(decks);
                ship = Ship::on({random.pick_weighted(room, weigh)});
                decks.insert(ship.first());
            }
        }
    }
    return {rules, ships};
}

}  // namespace

CellSet inland(BoardSize size) {
    return CellSet::whole({size.width - 2, size.height - 2}).moved({1, 0}).moved({0, 1});
}

CellSet room_for_boats(const Rules& rules, const Fleet& fleet) {
    CellSet decks;
    for (const Ship& ship : fleet.ships()) {
        decks |= ship.length().decks() > 1 ? ship.cells() : CellSet{};
    }
    return rules.board() - rules.berth(decks);
}

Fleet sequential_fleet(const Rules& rules, const Liking& liking, Random& random) {
    for (int attempt = 0; attempt < 2 * kLayoutAttempts; ++attempt) {
        if (const auto fleet = try_in_sequence(rules, liking, attempt < kLayoutAttempts, random)) {
            return *fleet;
        }
    }
    return random_fleet(rules, random);
}

Fleet annealed_fleet(const Rules& rules, const Taste& taste, Random& random) {
    const Fleet start = sequential_fleet(rules, {}, random);
    std::vector<Mooring> moorings;
    for (const Ship& ship : start.ships()) {
        if (ship.length().decks() > 1) {
            moorings.push_back(mooring_of(rules, ship, taste.ship_exposure));
        }
    }
    anneal(rules, taste, moorings, random);
    std::vector<Ship> ships(moorings.size());
    std::ranges::transform(moorings, ships.begin(), &Mooring::ship);
    const Fleet whole = complete_fleet(rules, ships, random).value_or(start);
    return with_boats_redrawn(rules, whole, taste, random);
}

}  // namespace seabattle::ai
