#include "lab/attack/sleuth.hpp"

#include <algorithm>
#include <cmath>

#include "ai/admiral/salvo.hpp"
#include "ai/deductions.hpp"
#include "ai/levels.hpp"
#include "ai/ranking.hpp"
#include "ai/simulation.hpp"

namespace seabattle::attack {
namespace {

constexpr ai::Effort kAimingEffort{300};
constexpr ai::Effort kLearningEffort{100};
/// The model learns from one position in this many.
constexpr int kPositionStride = 5;
/// The model counts for as much as this many examples.
constexpr double kModelWorth = 300;
constexpr int kMostCounted = 1'500;

std::vector<Symmetry> symmetries_of(const Rules& rules, std::span<const Fleet> examples) {
    const Grid<double> shares = occupancy(examples);
    const double tolerance = 3.5 / std::sqrt(static_cast<double>(examples.size()));
    std::vector<Symmetry> kept = symmetries(rules);
    std::erase_if(kept, [&](const Symmetry& symmetry) {
        return std::ranges::any_of(rules.board(), [&](Cell cell) {
            return shares[cell] - shares[symmetry.apply(cell, rules.size)] > tolerance;
        });
    });
    return kept;
}

/// Under miss=near a shot also asks after the eight cells round it.
Grid<double> with_surroundings(const Grid<double>& scores, const CellSet& open) {
    constexpr double kWorthOfANeighbour = 0.5;
    Grid<double> sums = scores;
    for (const Cell cell : open) {
        for (const Cell beside : CellSet{cell}.with_neighbours() & open) {
            sums[cell] += kWorthOfANeighbour * scores[beside];
        }
    }
    return sums;
}

}  // namespace

Grid<double> occupancy(std::span<const Fleet> fleets) {
    Grid<double> shares;
    for (const Fleet& fleet : fleets) {
        for (const Cell cell : fleet.cells()) {
            shares[cell] += 1 / static_cast<double>(fleets.size());
        }
    }
    return shares;
}

Sleuth::Sleuth(const Rules& rules, std::span<const Fleet> examples, Random& random)
    : symmetries_(symmetries_of(rules, examples)), model_(symmetries_) {
    for (const Fleet& example : examples) {
        // Whoever fires, the answers say the same about the fleet; Captain is the quickest.
        ai::fire_until_sunk(rules, example, [&](const Observation& seen) {
            if (random.below(kPositionStride) == 0) {
                model_.learn(seen, ai::take_census(seen, kLearningEffort, random), example);
            }
            return ai::decide_as_captain(seen, 1, random).cells;
        });
        for (const Symmetry& symmetry : symmetries_) {
            index_.add(pool_.emplace_back(transformed(rules, example, symmetry)).cells());
        }
    }
}

Grid<double> Sleuth::count_examples(const Observation& seen, Random& random) const {
    const auto admitted = [&](const Ship& ship) {
        return !seen.hits().contains(ship.first()) || seen.admits(ship);
    };
    const CellSet nears = seen.open_nears();
    Grid<double> decks;
    int found = 0;
    const auto count = [&](std::size_t index) {
        const Fleet& fleet = pool_[index];
        const std::vector<Ship>& ships = fleet.ships();
        // Its mines are not asked to fit, since they tell little of where its ships are.
        if (!std::ranges::all_of(ships, admitted) ||
            !fleet.cells().with_neighbours().includes(nears)) {
            return;
        }
        ++found;
        for (const Ship& ship : ships) {
            for (int deck = 0; deck < ship.length().decks(); ++deck) {
                ++decks[ship.deck(deck)];
            }
        }
    };
    const auto blocks =
        index_.matching(seen.hits() | seen.named(), seen.misses() | seen.proven_water());
    const auto first = static_cast<std::size_t>(random.below(static_cast<int>(blocks.size())));
    for (std::size_t step = 0; step < blocks.size() && found < kMostCounted; ++step) {
        blocks[(first + step) % blocks.size()].for_each(count);
    }
    return decks;
}

std::vector<Cell> Sleuth::aim(const Observation& seen, int count, Random& random) const {
    ai::Census census = model_.corrected(seen, ai::take_census(seen, kAimingEffort, random));
    const Grid<double> counted = count_examples(seen, random);
    const Grid<double> modelled = census.decks();
    // Where ships may not touch it can do harm: under the preset `near` it costs a shot.
    const bool listens = seen.rules().miss == Miss::nearby && seen.rules().touch != Touch::none &&
                         !ai::deduce(seen).has_clues();
    std::vector<Cell> cells;
    for (CellSet open = seen.unmarked(); std::ssize(cells) < count && !open.empty();) {
        const Grid<double> left = census.decks();
        Grid<double> scores;
        for (const Cell cell : open) {
            const double kept = modelled[cell] > 0 ? left[cell] / modelled[cell] : 1;
            scores[cell] = kept * (counted[cell] + kModelWorth * modelled[cell]);
        }
        cells.push_back(
            ai::best_cells(listens ? with_surroundings(scores, open) : scores, open, 1, random)
                .front());
        open.erase(cells.back());
        ai::discount_found_ships(census.placements, seen, cells.back());
    }
    return cells;
}

}  // namespace seabattle::attack
