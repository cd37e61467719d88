#include "ai/admiral/placement.hpp"

#include <algorithm>

#include "ai/admiral/credit.hpp"
#include "ai/admiral/hider.hpp"
#include "ai/admiral/policy.hpp"
#include "ai/admiral/trained.hpp"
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

/// As in the classic game: several one-deckers gain the room that the longer ships save.
bool packing_pays(const Rules& rules) {
    return rules.touch == Touch::none && rules.miss == Miss::plain && rules.mines == 0 &&
           std::ranges::count(rules.fleet, Length{1}) > 2;
}

Fleet place_greedily(const Rules& rules, const Grid<double>& danger, Random& random) {
    if (!packing_pays(rules)) {
        return Hider{trained_hider(), kUnwary, danger}.hide(rules, random).fleet;
    }
    std::vector<Ship> longer =
        annealed_fleet(rules, {.packing = 4, .weight_of = shunning(danger), .moves = 3000}, random)
            .ships();
    std::erase_if(longer, [](const Ship& ship) { return ship.length() == Length{1}; });
    return Hider{trained_hider(), kFullyWary, danger}.hide(rules, random, longer).fleet;
}

}  // namespace

Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random) {
    if (placing_credit(rules, memory).covers_risk()) {
        return place_greedily(rules, danger_from(rules, memory), random);
    }
    // A sleuth that remembers thousands of fleets sees through the hider's likings better than the
    // shooter that trained it. So its scores are halved, and it is not trusted to pack: laying one
    // ship at a time, it packs in too few ways.
    constexpr double kTemperature = 2;
    constexpr double kPacking = 1.1;
    return packing_pays(rules)
               ? annealed_fleet(rules, {kPacking}, random)
               : Hider{trained_hider(), kFullyWary, {}, kTemperature}.hide(rules, random).fleet;
}

}  // namespace seabattle::ai
