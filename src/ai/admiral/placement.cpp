#include "ai/admiral/placement.hpp"

#include <algorithm>

#include "ai/admiral/credit.hpp"
#include "ai/admiral/training.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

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
    constexpr double kWeight = 6;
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
        danger[cell] *= kWeight * scale;
    }
    return danger;
}

}  // namespace

DrawnFleet draw_placement(const Rules& rules, const PlacementWeights& weights,
                          const Grid<double>& danger, Random& random) {
    const auto weight_of = [&](const Ship& ship) {
        double weight = weights.sites.at(site_of(ship, rules.size));
        for (const Cell cell : ship.cells()) {
            weight -= danger[cell];
        }
        return weight;
    };
    const int moves = weights.packing > 2 ? 3000 : 1000;
    const Fleet fleet = annealed_fleet(rules, {weights.packing, weight_of, moves}, random);
    return redraw_boats(rules, fleet, weights.boats, danger, random);
}

Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random) {
    const Training profile = training_for(rules);
    const bool greedy = placing_credit(rules, memory, profile.placing_par).covers_risk();
    return with_mines(rules, random, [&](const Rules& plain) {
        return draw_placement(plain, greedy ? profile.greedy_placement : profile.guarded_placement,
                              greedy ? danger_from(rules, memory) : Grid<double>{}, random)
            .fleet;
    });
}

}  // namespace seabattle::ai
