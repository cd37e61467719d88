#include "ai/baselines.hpp"

#include <algorithm>

#include "ai/deductions.hpp"
#include "ai/families.hpp"
#include "ai/odds.hpp"
#include "ai/ranking.hpp"
#include "rules/symmetry.hpp"

namespace seabattle::ai {
namespace {

/// About as exact as 2,000 fleets counted one by one, past which nothing is gained.
constexpr Effort kBaselineEffort{400};
constexpr std::size_t kLayoutsWeighed = 500;
constexpr int kCompletionSamples = 8;
constexpr double kHeatOfAHit = 50;
constexpr double kHeatOfANear = 5;

/// Places `boats` one-deckers, and returns an unbiased estimate of the ways to do so. The last one
/// is left off: `vacant` ends as the cells open to it.
double scatter_boats(const Rules& rules, CellSet& vacant, int boats, Random& random) {
    double ways = 1;
    for (; boats > 0 && ways > 0; --boats) {
        ways *= static_cast<double>(vacant.size()) / boats;
        if (boats > 1 && ways > 0) {
            vacant -= rules.berth({random.pick(vacant)});
        }
    }
    return ways;
}

double heat_of(const CellSet& ship, const CellSet& known_decks, const CellSet& round_nears) {
    double heat = ship.meets(round_nears) ? kHeatOfANear : 1;
    for (int hits = (ship & known_decks).size(); hits > 0; --hits) {
        heat *= kHeatOfAHit;
    }
    return heat;
}

std::vector<Cell> likeliest(const Observation& seen, const Grid<double>& chances, int count,
                            Random& random) {
    return best_cells(chances, seen.all_sunk() ? CellSet{} : seen.unmarked(), count, random);
}

}  // namespace

Grid<double> positions_covering(const Observation& seen) {
    const Deductions known = deduce(seen);
    const CellSet decks = known.wounded | known.named;
    const CellSet round_nears = known.open_nears.with_neighbours();
    // Nothing that is known can tell for or against a ship that lies clear of every clue.
    const CellSet clear =
        (decks.empty() ? known.open : known.open - seen.rules().berth(seen.hits() | known.named)) -
        round_nears;
    Grid<double> heat;
    for (auto next = known.afloat.begin(); next != known.afloat.end();) {
        const Length length = *next;
        const auto alike = std::ranges::count(known.afloat, length);
        next += alike;
        const auto add = [&](const Ship& ship, double weight) {
            for (int deck = 0; deck < length.decks(); ++deck) {
                heat[ship.deck(deck)] += weight * static_cast<double>(alike);
            }
        };
        const auto weigh = [&](const Ship& ship) {
            if (seen.admits(ship)) {
                add(ship, heat_of(ship.cells(), decks, round_nears));
            }
        };
        for (const Heading heading : std::span{kHeadings}.first(length.decks() == 1 ? 1 : 2)) {
            const CellSet free_starts = starts_within(clear, length, heading);
            for (const Cell first : free_starts) {
                add({first, length, heading}, 1);
            }
            for (const Cell first :
                 starts_within(known.open | known.wounded, length, heading) - free_starts) {
                weigh({first, length, heading});
            }
        }
        if (known.hull == Hull::bent) {
            std::ranges::for_each(bent_ships_within(known.open | known.wounded, length), weigh);
        }
    }
    return heat;
}

std::vector<Cell> aim_by_heat_map(const Observation& seen, int count, Random& random) {
    return likeliest(seen, positions_covering(seen), count, random);
}

std::vector<Cell> aim_by_posterior(const Observation& seen, int count, Random& random) {
    return likeliest(seen, odds(seen, kBaselineEffort, random), count, random);
}

InformedShooter::InformedShooter(const Rules& rules, std::span<const Fleet> examples)
    : boats_(static_cast<int>(std::ranges::count(rules.fleet, Length{1}))) {
    Random random{Seed{}};
    all_fleets_ = take_census(Observation{rules}, kOddsEffort, random).fleets;
    const std::vector<Symmetry> turns = symmetries(rules);
    for (const Fleet& example : examples) {
        double completions = 0;
        for (int sample = 0; sample < kCompletionSamples; ++sample) {
            CellSet vacant = room_for_boats(rules, example);
            completions += scatter_boats(rules, vacant, boats_, random) / kCompletionSamples;
        }
        for (const Symmetry& turn : turns) {
            CellSet decks;
            for (const Ship& ship : example.ships()) {
                if (ship.length().decks() > 1) {
                    decks |= ships_.emplace_back(turn.apply(ship, rules.size)).cells();
                }
            }
            index_.add(decks);
            layouts_.push_back(
                {decks, rules.sea() - rules.berth(decks), std::max(completions, 1.0)});
        }
    }
}

std::vector<std::size_t> InformedShooter::shortlist(const Observation& seen) const {
    // A hit that may be a one-decker asks nothing of the longer ships.
    CellSet decks;
    for (const Cell hit : seen.hits()) {
        if (boats_ == 0 || !seen.admits(Ship::on({hit}))) {
            decks.insert(hit);
        }
    }
    std::vector<std::size_t> indices;
    for (const DeckIndex::Block& block :
         index_.matching(decks, seen.misses() | seen.proven_water())) {
        block.for_each([&](std::size_t index) { indices.push_back(index); });
    }
    return indices;
}

void InformedShooter::weigh(std::size_t index, const Observation& seen, double share,
                            Grid<double>& chances, Random& random) const {
    const Layout& layout = layouts_[index];
    const CellSet boats_found = seen.hits() - layout.decks;
    const int boats = boats_ - boats_found.size();
    const std::size_t each = ships_.size() / layouts_.size();
    const auto admitted = [&](const Ship& ship) { return seen.admits(ship); };
    if (boats < 0 || !layout.vacant.includes(boats_found) ||
        (!seen.hits().empty() &&
         !std::ranges::all_of(std::span{ships_}.subspan(index * each, each), admitted))) {
        return;
    }
    CellSet vacant = (layout.vacant & seen.unmarked()) - seen.rules().berth(boats_found);
    const double weight =
        share * scatter_boats(seen.rules(), vacant, boats, random) / layout.completions;
    for (const Cell cell : layout.decks) {
        chances[cell] += weight;
    }
    const double for_each_cell = weight * boats / std::max(vacant.size(), 1);
    for (const Cell cell : vacant) {
        chances[cell] += for_each_cell;
    }
}

std::vector<Cell> InformedShooter::aim(const Observation& seen, int count, Random& random) const {
    const Census census = take_census(seen, kBaselineEffort, random);
    Grid<double> chances = odds(seen, census);
    if (census.fleets > 0 && all_fleets_ > 0) {
        for (const Cell cell : seen.unmarked()) {
            chances[cell] *= census.fleets / all_fleets_;
        }
    }
    const std::vector<std::size_t> indices = shortlist(seen);
    const std::size_t weighed = std::min(indices.size(), kLayoutsWeighed);
    for (std::size_t each = 0; each < weighed; ++each) {
        const double share =
            static_cast<double>(indices.size()) / static_cast<double>(weighed * layouts_.size());
        weigh(weighed < indices.size() ? random.pick(indices) : indices[each], seen, share, chances,
              random);
    }
    return likeliest(seen, chances, count, random);
}

}  // namespace seabattle::ai
