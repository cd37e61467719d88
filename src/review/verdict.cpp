#include "review/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ai/families.hpp"
#include "review/recognition.hpp"
#include "review/trial.hpp"
#include "rules/placement.hpp"

namespace seabattle::review {
namespace {

/// A ship's move, and what it gains.
struct Move {
    Advice advice;
    double gain = 0;
};

/// Of one of the ships that are longer than `above`, to a free place. It is `keep` unless the ship
/// is then `worth` more than it was by `least`.
template <typename Worth>
Advice best_move(const Rules& rules, const Fleet& fleet, Advice::Kind kind, Length above,
                 double least, Worth worth) {
    Move best{{}, least};
    for (const Ship& ship : fleet.ships()) {
        if (ship.length() <= above) {
            continue;
        }
        const CellSet others = fleet.cells() - ship.cells();
        const double now = worth(ship, ship);
        for_each_ship_within(rules.sea() - rules.berth(others | fleet.mines()), ship.length(),
                             rules.hull, [&](const Ship& place) {
                                 if (const double gain = worth(ship, place) - now;
                                     gain > best.gain) {
                                     best = {{kind, ship, place}, gain};
                                 }
                             });
    }
    return best.advice;
}

Advice more_room(const Rules& rules, const Fleet& fleet) {
    CellSet longer;
    for (const Ship& ship : fleet.ships()) {
        longer |= ship.length() > Length{1} ? ship.cells() : CellSet{};
    }
    return best_move(rules, fleet, Advice::Kind::make_room, Length{1}, 0,
                     [&](const Ship& ship, const Ship& place) {
                         const CellSet decks = (longer - ship.cells()) | place.cells();
                         return (rules.sea() - rules.berth(decks)).size();
                     });
}

/// By the games at random fleets, in which no ship of this one drew the shots or kept them away.
Advice later_place(const Rules& rules, const Fleet& fleet, std::span<const Observation> games) {
    constexpr double kShotsWorthAMove = 3;
    std::vector<Grid<double>> times;
    for (const Observation& game : games) {
        Grid<double>& time = times.emplace_back();
        for (const Cell cell : rules.sea()) {
            time[cell] = static_cast<double>(game.shots().size());
        }
        for (double count = 0; const Shot& shot : game.shots()) {
            time[shot.cell] = count++;
        }
    }
    return best_move(rules, fleet, Advice::Kind::move, Length{0}, kShotsWorthAMove,
                     [&](const Ship& /*ship*/, const Ship& place) {
                         double sum = 0;
                         for (const Grid<double>& time : times) {
                             double first = rules.size.area();
                             for (const Cell cell : place.cells()) {
                                 first = std::min(first, time[cell]);
                             }
                             sum += first;
                         }
                         return sum / static_cast<double>(times.size());
                     });
}

}  // namespace

os::Steps<std::optional<int>> ample_room(Rules rules) {
    // Packing gains room only where ships keep each other at a distance.
    if (rules.touch == Touch::free || rules.miss != Miss::plain ||
        rules.fleet.back() != Length{1} || rules.fleet.front() == Length{1}) {
        co_return std::nullopt;
    }
    // It is what chance leaves one time in fifty.
    constexpr int kFleets = 500;
    Random random{derive(Seed{}, "room")};
    std::vector<int> rooms(kFleets);
    for (int& room : rooms) {
        room = ai::room_for_boats(rules, random_fleet(rules, random)).size();
        co_yield 0;
    }
    std::ranges::sort(rooms, std::greater{});
    co_return rooms[kFleets / 50];
}

Cover cover_of(const Estimate& own, const Estimate& usual) {
    const double noise = 2 * std::sqrt(own.error() * own.error() + usual.error() * usual.error());
    if (std::abs(own.mean() - usual.mean()) <= noise) {
        return Cover::alike;
    }
    return own.mean() > usual.mean() ? Cover::better : Cover::worse;
}

int trial_games(const Rules& rules) {
    // A game costs about a census a cell, and a census costs by the ship and its shapes.
    constexpr int kBudget = 40'000;
    constexpr int kFewest = 6;
    constexpr int kMost = 60;
    const int cost = rules.size.area() * std::max(static_cast<int>(rules.fleet.size()), 8) *
                     (rules.hull == Hull::bent ? 3 : 1);
    return std::clamp(kBudget / cost, kFewest, kMost);
}

os::Steps<Verdict> judge_placement(Rules rules, Fleet fleet, int games, ai::Memory memory) {
    games = std::max(games, 2);
    Verdict verdict{games};
    std::vector<Observation> usual;
    Random random{derive(Seed{}, "trial fleets")};
    for (int trial = 0; trial < 2 * games; ++trial) {
        const bool at_own = trial % 2 == 0;
        const Fleet target = at_own ? fleet : complete_fleet(rules, {}, random).value_or(fleet);
        const ai::Computer admiral{
            ai::Level::admiral, derive(Seed{}, "trial", static_cast<std::uint64_t>(trial)), memory};
        TrialGame game{admiral, target, Observation{rules}};
        while (game.step()) {
            co_yield static_cast<float>(trial) / static_cast<float>(2 * games);
        }
        (at_own ? verdict.this_fleet : verdict.random_fleet).add(game.shots());
        if (!at_own) {
            usual.push_back(game.seen());
        }
    }
    verdict.cover = cover_of(verdict.this_fleet, verdict.random_fleet);
    os::Steps<std::optional<int>> measuring = ample_room(rules);
    std::optional<std::optional<int>> measured = measuring.step();
    for (; !measured; measured = measuring.step()) {
        co_yield 1;
    }
    const std::optional<int> ample = *measured;
    verdict.roomy =
        ample && ai::room_for_boats(rules, fleet).size() >= *ample && verdict.cover != Cover::worse;
    if (verdict.cover != Cover::better && recognise(rules, memory, fleet)) {
        verdict.roomy = false;
        verdict.advice = {Advice::Kind::change};
    } else if (verdict.cover != Cover::better && !verdict.roomy) {
        verdict.advice = ample ? more_room(rules, fleet) : Advice{};
        verdict.advice = verdict.advice.ship ? verdict.advice : later_place(rules, fleet, usual);
    }
    co_return verdict;
}

}  // namespace seabattle::review
