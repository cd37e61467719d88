#include "ai/admiral/features.hpp"

#include <algorithm>
#include <functional>

#include "ai/layouts.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

constexpr std::array<Step, 4> kCorners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> kTwoAway{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}};
constexpr std::array<Step, 8> kKnightMoves{
    {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};

std::size_t diagonal_of(Cell cell, std::size_t direction, int period) {
    const int diagonal = cell.col + (direction == 0 ? cell.row : BoardSize::kMaxSide - cell.row);
    return static_cast<std::size_t>(diagonal % period);
}

/// The steps to the cells that lie just so many moves of a king away.
template <int Distance>
constexpr auto kRing = [] {
    std::array<Step, std::size_t{8} * Distance> steps{};
    auto* step = steps.data();
    for (int along = -Distance; along < Distance; ++along) {
        *step++ = {along, -Distance};
        *step++ = {Distance, along};
        *step++ = {-along, Distance};
        *step++ = {-Distance, -along};
    }
    return steps;
}();

float sum_of(const std::array<float, 4>& values) {
    return values[0] + values[1] + values[2] + values[3];
}

}  // namespace

template <typename Value>
float Features::sum_around(Cell cell, std::span<const Step> steps, Value value) const {
    float sum = 0;
    for (const Step step : steps) {
        sum += std::invoke(value, spot(cell + step));
    }
    return sum;
}

Features::Features(const Observation& seen, const Belief& belief) : seen_(seen), belief_(belief) {
    const CellSet& open = belief.live;
    const CellSet sea = seen.rules().sea();
    for (const Step step : kSides) {
        longer_hits_ |= seen.hits() & seen.hits().moved(step);
    }
    mark(sea, &Spot::sea);
    mark(open, &Spot::open);
    mark(seen.misses() | (seen.unmarked() - open), &Spot::missed);
    mark(seen.hits(), &Spot::hit);
    mark(seen.hits() - longer_hits_, &Spot::lone_hit);
    mark(longer_hits_.with_neighbours() & sea, &Spot::cleared);
    mark(sea - seen.rules().berth(longer_hits_), &Spot::room);
    for (const Placement& placement : belief.placements) {
        add_ship(placement);
    }
    const float share = 1 / std::max(count_of(open), 1.0F);
    for (const Cell cell : open) {
        Spot& here = spot(cell);
        here.suspicion = here.deck - static_cast<float>(belief.uniform[cell]);
        here.neighbours = sum_around(cell, kRing<1>, &Spot::open);
        clearable_by_boats_ += here.by_length[0] * here.neighbours;
        for (std::size_t kind = 0; kind < means_.size(); ++kind) {
            means_[kind] += here.by_length[kind] * share;
        }
    }
    for (std::size_t kind = 0; kind < afloat_.size(); ++kind) {
        constexpr float kLikely = 0.3F;
        shortest_ = afloat_[shortest_] < kLikely ? kind : shortest_;
        longest_ = afloat_[kind] < kLikely ? longest_ : kind;
    }
    for (const Cell cell : belief.automaton.targets) {
        best_chance_ = std::max(best_chance_, spot(cell).deck);
    }
    count_lattices(open);
}

void Features::mark(const CellSet& cells, float Spot::*kind) {
    for (const Cell cell : cells) {
        spot(cell).*kind = 1;
    }
}

double Features::near_chance(Cell cell) const {
    // A ship that is near mostly has more than one deck there.
    constexpr double kShipsForADeck = 0.7;
    return sum_around(cell, kRing<1>, &Spot::hit) > 0
               ? 1
               : 1 - portable_exp(-kShipsForADeck * sum_around(cell, kRing<1>, &Spot::deck));
}

float Features::endgame() const {
    if (belief_.automaton.state != State::hunt) {
        return 0;
    }
    // With the longest unfound ship of 1, 2, 3 and more decks.
    constexpr std::array<float, 4> kByLongest{1, 0.03F, 0.001F, 0};
    float endgame = 0;
    for (std::size_t kind = 0; kind < unfound_.size(); ++kind) {
        endgame += std::min(unfound_[kind], 1.0F) * (kByLongest[kind] - endgame);
    }
    // A shot that is poor for a longer ship is not wasted while there are one-deckers to find.
    return std::min(endgame * (1 + 1.3F * unfound_[0]), 1.0F);
}

void Features::add_ship(const Placement& placement) {
    const Ship& ship = placement.ship;
    const int decks = ship.length().decks();
    float unhit = 0;
    for (int deck = 0; deck < decks; ++deck) {
        unhit += 1 - spot(ship.deck(deck)).hit;
    }
    if (unhit == 0) {
        return;
    }
    const auto chance = static_cast<float>(placement.chance);
    const auto kind = static_cast<std::size_t>(std::min(decks, 4) - 1);
    afloat_[kind] += chance;
    unfound_[kind] += unhit == static_cast<float>(decks) ? chance : 0;
    const Berth berth = decks > 1 ? add_berth(ship, chance) : Berth{};
    clearable_ += chance * berth.open;
    const float lean = ship.heading() == Heading::across ? chance : -chance;
    for (int deck = 0; deck < decks; ++deck) {
        Spot& here = spot(ship.deck(deck));
        here.deck += chance * here.open;
        here.by_length[kind] += chance * here.open;
        here.sinking += unhit == 1 ? chance : 0;
        here.lean += decks > 1 ? lean : 0;
        here.wounded += unhit < static_cast<float>(decks) ? chance : 0;
        here.focus += decks > 1 ? chance * chance : 0;
        here.clears += chance * berth.open;
        here.coastal += chance * berth.coast;
        here.snug += chance * berth.cleared;
    }
}

Features::Berth Features::add_berth(const Ship& ship, float chance) {
    // Bent ships have too many places for this to be quick.
    if (seen_.rules().hull == Hull::bent) {
        return {};
    }
    Berth berth;
    const auto add = [&](Cell cell) {
        spot(cell).beside_ship += chance;
        berth.open += spot(cell).open;
        berth.coast += 1 - spot(cell).sea;
        berth.cleared += spot(cell).cleared;
    };
    const int decks = ship.length().decks();
    const Step aside = step_of(turned(ship.heading()));
    const int corners = seen_.rules().touch == Touch::none ? 1 : 0;
    const Step along = step_of(ship.heading());
    const Cell first = ship.first();
    add(first + -along);
    add(first + along * decks);
    for (int deck = -corners; deck < decks + corners; ++deck) {
        add(first + along * deck + aside);
        add(first + along * deck + -aside);
    }
    return berth;
}

void Features::count_lattices(const CellSet& open) {
    for (const Cell cell : open) {
        if (spot(cell).deck <= spot(cell).by_length[0]) {
            continue;
        }
        ++searchable_;
        for (int period = 2; period <= kLongestLattice; ++period) {
            for (std::size_t direction = 0; direction < 2; ++direction) {
                auto& lattice = lattices_[static_cast<std::size_t>(period)][direction];
                ++lattice[diagonal_of(cell, direction, period)];
            }
        }
    }
}

float Features::shortest_lattice(int period) const {
    float least = searchable_;
    for (const auto& direction : lattices_[static_cast<std::size_t>(period)]) {
        least = std::min(least, *std::min_element(direction.begin(), direction.begin() + period));
    }
    return least;
}

/// How much nearer to complete than the average is the best lattice through this cell, from -1 to
/// 1. Every ship of `period` decks crosses such a lattice.
float Features::lattice_lead(Cell cell, int period) const {
    const auto& lattice = lattices_[static_cast<std::size_t>(period)];
    const float left = std::min(lattice[0][diagonal_of(cell, 0, period)],
                                lattice[1][diagonal_of(cell, 1, period)]);
    const float lead = searchable_ / static_cast<float>(period) - left;
    return lead / (std::max(lead, -lead) + 2);
}

/// How much likelier a ship of this kind is here than in the average open cell.
float Features::density(Cell cell, std::size_t kind) const {
    constexpr float kTrace = 0.002F;
    return squashed(2 * (spot(cell).by_length[kind] - means_[kind]) / (means_[kind] + kTrace));
}

NetworkInput Features::input(Wariness wariness) const {
    NetworkInput input{.neighbours = neighbours_among(belief_.live),
                       .board = with_rules(features_of_board(), seen_.rules(), wariness)};
    input.features.reserve(input.neighbours.size());
    for (const Cell cell : belief_.live) {
        input.features.push_back(features_of(cell));
    }
    return input;
}

Units Features::features_of(Cell cell) const {
    const Spot& here = spot(cell);
    const auto boat = [](const Spot& at) { return at.by_length[0]; };
    const auto ring = [&](std::span<const Step> steps, float Spot::*kind) {
        return sum_around(cell, steps, kind);
    };
    const float longer = std::max(here.deck - boat(here), 0.0F) + 1e-3F;
    const float of_best = std::min(here.deck / best_chance_, 2.0F);
    const int depth = depth_of(cell, seen_.rules().size);
    return {
        2 * static_cast<float>(portable_log(of_best + 0.02)) + 1,
        1,
        squashed(8 * here.deck) - 1,
        squashed(16 * here.by_length[0]) - 1,
        squashed(12 * here.by_length[1]) - 0.5F,
        squashed(12 * here.by_length[2]) - 0.5F,
        squashed(12 * here.by_length[3]) - 0.5F,
        1.5F * density(cell, shortest_),
        density(cell, longest_),
        squashed(6 * std::max(here.sinking - boat(here), 0.0F)),
        4 * here.wounded,
        flag(belief_.automaton.state != State::hunt && belief_.automaton.targets.contains(cell)),
        std::clamp(4 * here.suspicion / (here.deck + 0.05F), -3.0F, 3.0F),
        2 * std::max(here.lean, -here.lean) / longer - 0.5F,
        squashed(3 * here.focus / longer / longer) - 0.5F,
        5 * here.beside_ship - 1.5F,
        squashed(3 * sum_around(cell, kRing<1>, boat)) - 1,
        squashed(here.clears) - 0.7F,
        squashed(here.clears / longer / 4) - 1,
        squashed(here.snug / longer),
        squashed(here.coastal / longer / 2) - 0.5F,
        squashed(2 * boat(here) * here.neighbours) - 0.6F,
        ring(kSides, &Spot::open) - 2.5F,
        ring(kSides, &Spot::cleared),
        3 * std::min(of_best, 1.3F) - 1.5F,
        density(cell, 1),
        density(cell, 2),
        ring(kCorners, &Spot::open) - 2,
        ring(kTwoAway, &Spot::open) - 2,
        ring(kKnightMoves, &Spot::missed) - 1,
        ring(kCorners, &Spot::missed) - 0.5F,
        2 * flag(depth == 0) - 0.7F,
        2 * flag(depth == 1) - 0.5F,
        2 * flag(depth == 2) - 0.4F,
        3.5F - ring(kSides, &Spot::sea),
        2 * lattice_lead(cell, 2),
        2 * lattice_lead(cell, 3),
        2 * lattice_lead(cell, 4),
        2 * lattice_lead(cell, std::max(static_cast<int>(shortest_) + 1, 2)),
        3 * static_cast<float>(near_chance(cell)) - 1.5F,
        squashed(ring(kRing<1>, &Spot::hit)),
        squashed(ring(kRing<2>, &Spot::lone_hit)),
        squashed(ring(kRing<3>, &Spot::lone_hit)),
        ring(kSides, &Spot::room) - 3,
        ring(kRing<1>, &Spot::room) / 2 - 3,
        ring(kRing<2>, &Spot::room) / 4 - 2,
        ring(kRing<3>, &Spot::room) / 5 - 2,
        ring(kRing<2>, &Spot::open) / 4 - 1.5F,
    };
}

BoardFeatures Features::features_of_board() const {
    const Rules& rules = seen_.rules();
    const float sea = count_of(rules.sea());
    const float open = count_of(belief_.live) / sea;
    const float hits = count_of(seen_.hits());
    const float unfound = sum_of(unfound_);
    const float longer = sum_of(afloat_) - afloat_[0];
    float found = 0;
    for (CellSet rest = longer_hits_; !rest.empty(); ++found) {
        rest -= joined_to(rest.first(), rest);
    }
    // The water that the longer ships save by lying together or along the coast.
    const float saved = 3 * count_of(longer_hits_) + 6 * found -
                        count_of(longer_hits_.with_neighbours() & rules.sea());
    const CellSet border = rules.sea() - inland(rules.size);
    const float ashore = count_of(seen_.hits() & border) - hits * count_of(border) / sea;
    return {
        1,
        flag(belief_.automaton.state == State::direction),
        flag(belief_.automaton.state == State::destroy),
        4 * open - 2,
        squashed(afloat_[0] / 1.5F) - 1,
        squashed(afloat_[1]) - 1,
        squashed(afloat_[2]) - 1,
        squashed(afloat_[3]) - 0.5F,
        std::min(afloat_[0], 1.0F),
        std::min(longer, 1.0F),
        std::min(longer, 2.0F) - 1,
        std::min(afloat_[1], 1.0F),
        3 * unfound_[shortest_] / (unfound + 0.1F) - 1.5F,
        static_cast<float>(shortest_) - 0.7F,
        squashed(8 * (static_cast<float>(rules.decks()) - hits) / (open * sea + 1)) - 1.5F,
        8 / (unfound + 2) - 2,
        5 / (afloat_[0] + 2) - 1.5F,
        4 * open * unfound / (unfound + 1) - 1.5F,
        4 * open * afloat_[0] / (afloat_[0] + 1) - 1,
        5 * clearable_ / sea - 1,
        4 * best_chance_ - 1,
        squashed(static_cast<float>(portable_log(belief_.fleets + 1)) / 10) - 1.5F,
        squashed(saved / 10) - 1,
        squashed(saved / (found + 1) / 2) - 1,
        squashed(ashore / 2),
        3 * sum_of(afloat_) / static_cast<float>(rules.fleet.size()) - 1.5F,
        4 * searchable_ / sea - 1.5F,
        squashed(15 * clearable_by_boats_ / sea) - 1,
        squashed(12 * count_of(seen_.misses() & border) / sea - 4 * count_of(seen_.misses()) / sea),
        8 * shortest_lattice(2) / sea - 1.5F,
        12 * shortest_lattice(3) / sea - 1.5F,
        2 * static_cast<float>(belief_.familiarity),
    };
}

}  // namespace seabattle::ai
