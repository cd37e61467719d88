#include "lab/attack/trick.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "ai/families.hpp"

namespace seabattle::attack {
namespace {

Fleet starting_fleet(const Rules& rules, Random& random) {
    // The families that are not packed are tried less often, since they seldom win.
    if (random.below(3) == 0) {
        return ai::draw_fleet(random.pick(ai::kFamilyWords.values()), rules, random);
    }
    return ai::annealed_fleet(rules, {.packing = 0.5 + 5 * random.fraction(), .moves = 3000},
                              random);
}

/// The shot that reached each cell. For a cell that was never fired at, it is halfway through what
/// was left to search when the cell was cleared, or when the game ended.
Grid<double> arrival_times(const Observation& game) {
    const auto end = static_cast<double>(game.shots().size());
    const double spared = game.unmarked().size();
    Grid<double> times;
    for (const Cell cell : game.unshot()) {
        times[cell] = end + spared / 2;
    }
    Observation seen{game.rules()};
    for (const Shot& shot : game.shots()) {
        const CellSet water = seen.proven_water();
        seen.record(shot);
        const auto now = static_cast<double>(seen.shots().size());
        times[shot.cell] = now;
        for (const Cell cell : (seen.proven_water() - water) & game.unshot()) {
            times[cell] = (now + end + spared) / 2;
        }
    }
    return times;
}

}  // namespace

Trick::Style Trick::Style::drawn(Random& random) {
    // A shooter with fixed ways is best caught by a trick that trusts its last few games. Against
    // one that varies, only the long run of all the tricks shows anything.
    if (random.below(2) == 0) {
        return {0.9 * random.fraction(),
                random.fraction(),
                8 * random.fraction(),
                0.7 * random.fraction(),
                0,
                0.8};
    }
    return {
        0.95, 1, 2 + 6 * random.fraction(), 0.2 * random.fraction(), 50 + 400 * random.fraction(),
        1};
}

Trick::Trick(const Rules& rules, Random& random)
    : Trick(rules, starting_fleet(rules, random), random) {}

Trick::Trick(Rules rules, Fleet start, Random& random)
    : rules_(std::move(rules)), fleet_(std::move(start)), style_(Style::drawn(random)) {
    for (const Length length : distinct(rules_.fleet)) {
        for_each_ship_within(rules_.sea(), length, Hull::straight, [&](const Ship& ship) {
            const CellSet ring = rules_.berth(ship.cells()) - ship.cells();
            places_.push_back({ship, ship.cells(), {ring.begin(), CellSet::end()}});
        });
    }
}

void Trick::observe(const Observation& game) {
    const Grid<double> times = arrival_times(game);
    const auto end = static_cast<double>(game.shots().size());
    ++games_;
    for (Place& place : places_) {
        const double found = first_shot_at(place.ship, times);
        const auto cleared = std::ranges::count_if(place.ring, [&](Cell cell) {
            return times[cell] > found && times[cell] < end && !fleet_.cells().contains(cell);
        });
        const double value =
            std::max(found, style_.floor * end) - style_.clearing * static_cast<double>(cleared);
        place.lateness += (value - place.lateness) / games_;
    }
}

void Trick::move_ship(const PlaceCosts& usual, Random& random) {
    std::vector<Ship> ships = fleet_.ships();
    const Length shortest = rules_.fleet.back();
    const bool any = shortest.decks() > 1 || random.fraction() < style_.restlessness;
    const auto movable = any ? std::ssize(ships) : std::ranges::count(rules_.fleet, shortest);
    Ship& moved = *(ships.rbegin() + random.below(static_cast<int>(movable)));

    CellSet longer;
    for (const Ship& ship : ships) {
        longer |= ship.length() > shortest && ship != moved ? ship.cells() : CellSet{};
    }
    const CellSet shared = rules_.berth(longer);
    const CellSet taken = rules_.berth(fleet_.cells() - moved.cells());
    const double packing = moved.length() > shortest ? style_.packing : 0;
    std::map<Ship, double> costs = usual.given(fleet_);
    const double trust = games_ / (games_ + style_.modesty + 1e-9);
    double best = std::numeric_limits<double>::lowest();
    for (const Place& place : places_) {
        if (place.ship.length() != moved.length() || place.cells.meets(taken)) {
            continue;
        }
        const auto claimed =
            std::ranges::count_if(place.ring, [&](Cell cell) { return !shared.contains(cell); });
        if (const double value = trust * place.lateness + (1 - trust) * costs[place.ship] -
                                 packing * static_cast<double>(claimed);
            value > best) {
            best = value;
            moved = place.ship;
        }
    }
    fleet_ = Fleet{rules_, ships};
    games_ *= style_.memory;
}

void Trick::mutate(Random& random) {
    style_ = Style::drawn(random);
}

}  // namespace seabattle::attack
