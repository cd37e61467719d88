#include "ai/admiral/placement.hpp"

#include <algorithm>

#include "ai/admiral/credit.hpp"
#include "ai/admiral/hider.hpp"
#include "ai/layouts.hpp"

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

Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random) {
    if (!placing_credit(rules, memory).covers_risk()) {
        return Hider::guarded(rules).hide(rules, random);
    }
    Hider hider = Hider::greedy(rules);
    hider.liking = shunning(danger_from(rules, memory));
    return hider.hide(rules, random);
}

}  // namespace seabattle::ai
