#include "ai/admiral/hideout.hpp"

#include <algorithm>

#include "ai/admiral/common_traits.hpp"
#include "ai/admiral/shelter.hpp"
#include "ai/layouts.hpp"

namespace seabattle::ai {
namespace {

// A one-decker in the open sea is the last that a careful search finds. One in a nook clears little
// water when it sinks, which is what slows a careless search. Written by `seabattle-tune shelter`.
constexpr Instincts kInstincts{{
#include "ai/admiral/weights/instincts.inc"
}};

double variance_over(const CellSet& board, const Grid<double>& values) {
    double sum = 0;
    double squares = 0;
    for (const Cell cell : board) {
        sum += values[cell];
        squares += values[cell] * values[cell];
    }
    const double cells = board.size();
    return squares / cells - sum * sum / (cells * cells);
}

/// From 1 for the first shot of a game to 0 for a cell that was spared.
Grid<double> earliness_in(const Encounter& game) {
    Grid<double> earliness;
    const double step = 1.0 / game.rules.size.area();
    double value = 1;
    for (const Cell cell : game.shots) {
        if (game.rules.size.contains(cell)) {
            earliness[cell] = value * value;
        }
        value = std::max(value - step, 0.0);
    }
    return earliness;
}

/// How early this opponent fires at each cell, less the part that chance would explain.
Grid<double> danger_from(const Rules& rules, const Memory& memory) {
    constexpr double kFading = 0.9;
    const CellSet board = rules.board();
    Grid<double> danger;
    double games = 0;
    double by_chance = 0;
    for (const Encounter& game : memory.games) {
        if (game.rules.size != rules.size || game.shots.empty()) {
            continue;
        }
        const Grid<double> earliness = earliness_in(game);
        for (const Cell cell : board) {
            danger[cell] = kFading * danger[cell] + earliness[cell];
        }
        games = kFading * games + 1;
        by_chance = kFading * kFading * by_chance + variance_over(board, earliness);
    }
    const double variance = variance_over(board, danger);
    const double scale = variance > by_chance ? (1 - by_chance / variance) / games : 0;
    for (const Cell cell : board) {
        danger[cell] *= scale;
    }
    return danger;
}

}  // namespace

Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random) {
    constexpr double kFearOfDanger = 6;
    constexpr double kFearOfDepth = 0.25;
    Taste taste{.packing = rules.fleet.back().decks() == 1 ? 4 : 0.5, .moves = 3000};
    const Grid<double> danger = danger_from(rules, memory);
    for (const Cell cell : rules.board()) {
        // Where ships may touch there is nothing to pack, and shooters begin in the middle.
        const int depth = rules.touch == Touch::free ? std::min(depth_of(cell, rules.size), 2) : 0;
        taste.boat_exposure[cell] = kFearOfDanger * danger[cell];
        taste.ship_exposure[cell] = taste.boat_exposure[cell] + kFearOfDepth * depth;
    }
    const Fleet fleet = annealed_fleet(rules, taste, random);
    return shelter_boats(rules, fleet, kInstincts, taste.boat_exposure, random).fleet;
}

}  // namespace seabattle::ai
