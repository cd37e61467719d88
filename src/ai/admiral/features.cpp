#include "ai/admiral/features.hpp"

#include <algorithm>
#include <functional>

#include "ai/admiral/common_traits.hpp"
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

/// How many cells of berth the longer wrecks save by sharing them: the mark of a packed fleet.
float shared_berth(const Observation& seen) {
    CellSet all;
    int apart = 0;
    for (const Ship& wreck : seen.wrecks()) {
        if (wreck.length().decks() > 1) {
            const CellSet berth = seen.rules().berth(wreck.cells());
            all |= berth;
            apart += berth.size();
        }
    }
    return static_cast<float>(apart - all.size());
}

}  // namespace

template <typename Value>
float Survey::sum_around(Cell cell, std::span<const Step> steps, Value value) const {
    float sum = 0;
    for (const Step step : steps) {
        sum += std::invoke(value, spot(cell + step));
    }
    return sum;
}

Survey::Survey(const Observation& seen, const Outlook& outlook)
    : seen_(seen), fleets_(outlook.fleets), open_cells_(static_cast<float>(outlook.live.size())) {
    const CellSet& open = outlook.live;
    for (const Cell cell : seen.misses() | (seen.unmarked() - open)) {
        spot(cell).missed = 1;
    }
    for (const Cell cell : open) {
        spot(cell).open = 1;
    }
    for (const Prospect& prospect : outlook.prospects) {
        add_ship(prospect);
    }
    for (const Cell cell : open) {
        spot(cell).suspicion =
            static_cast<float>(outlook.doubt * (spot(cell).deck - outlook.uniform[cell]));
        spot(cell).neighbours =
            sum_around(cell, kSides, &Spot::open) + sum_around(cell, kCorners, &Spot::open);
        clearable_by_boats_ += spot(cell).by_length[0] * spot(cell).neighbours;
    }
    count_lattices(open);
}

void Survey::add_ship(const Prospect& prospect) {
    const Ship& ship = prospect.ship;
    const int decks = ship.length().decks();
    float unhit = 0;
    for (int deck = 0; deck < decks; ++deck) {
        unhit += seen_.hits().contains(ship.deck(deck)) ? 0.0F : 1.0F;
    }
    if (unhit == 0) {
        return;
    }
    const auto chance = static_cast<float>(prospect.chance);
    const auto kind = static_cast<std::size_t>(std::min(decks, 4) - 1);
    afloat_[kind] += chance;
    unfound_ += unhit == static_cast<float>(decks) ? chance : 0;
    const float clears = decks > 1 ? chance * add_berth(ship, chance) : 0;
    clearable_ += clears;
    const float lean = ship.heading() == Heading::across ? chance : -chance;
    for (int deck = 0; deck < decks; ++deck) {
        Spot& here = spot(ship.deck(deck));
        here.deck += chance * here.open;
        here.by_length[kind] += chance * here.open;
        here.sinking += unhit == 1 ? chance : 0;
        here.lean += decks > 1 ? lean : 0;
        here.clears += clears;
    }
}

/// Returns how many open cells lie in the berth.
float Survey::add_berth(const Ship& ship, float chance) {
    const Touch touch = seen_.rules().touch;
    if (touch == Touch::free) {
        return 0;
    }
    float open = 0;
    const auto add = [&](Cell cell) {
        spot(cell).beside_ship += chance;
        open += spot(cell).open;
    };
    const int decks = ship.length().decks();
    const Step aside = step_of(turned(ship.heading()));
    const int corners = touch == Touch::none ? 1 : 0;
    add(ship.deck(-1));
    add(ship.deck(decks));
    for (int deck = -corners; deck < decks + corners; ++deck) {
        add(ship.deck(deck) + aside);
        add(ship.deck(deck) + -aside);
    }
    return open;
}

void Survey::count_lattices(const CellSet& open) {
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

float Survey::shortest_lattice(int period) const {
    float least = searchable_;
    for (const auto& direction : lattices_[static_cast<std::size_t>(period)]) {
        least = std::min(least, *std::min_element(direction.begin(), direction.begin() + period));
    }
    return least;
}

/// How much nearer to complete than the average is the best lattice through this cell, from -1 to
/// 1. Every ship of `period` decks crosses such a lattice.
float Survey::lattice_lead(Cell cell, int period) const {
    const auto& lattice = lattices_[static_cast<std::size_t>(period)];
    const float left = std::min(lattice[0][diagonal_of(cell, 0, period)],
                                lattice[1][diagonal_of(cell, 1, period)]);
    const float lead = searchable_ / static_cast<float>(period) - left;
    return lead / (std::max(lead, -lead) + 2);
}

CellFeatures Survey::features_of(Cell cell, double best_chance) const {
    const Spot& here = spot(cell);
    const auto best = static_cast<float>(best_chance);
    const auto boat = [](const Spot& at) { return at.by_length[0]; };
    const float longer = here.deck - boat(here) + 1e-4F;
    const float boats_beside = sum_around(cell, kSides, boat) + sum_around(cell, kCorners, boat);
    const float their_neighbours =
        sum_around(cell, kSides, &Spot::neighbours) + sum_around(cell, kCorners, &Spot::neighbours);
    const int depth = depth_of(cell, seen_.rules().size);
    // Each is scaled to vary by about 1.
    return {
        4 * (here.deck / best - 1) + 1,
        std::max(static_cast<float>(portable_log(here.deck / best + 1e-6)), -4.0F) + 0.5F,
        2 * here.by_length[0] / best,
        3 * here.by_length[1] / best,
        3 * here.by_length[2] / best,
        3 * here.by_length[3] / best,
        here.sinking / best,
        std::clamp(4 * here.suspicion / best, -2.0F, 2.0F),
        2 * std::max(here.lean, -here.lean) / longer - 1,
        5 * here.beside_ship - 1,
        4 * boats_beside - 1,
        here.clears / best / 3 - 1,
        here.clears / longer / 4 - 1,
        boat(here) * here.neighbours / best / 2,
        sum_around(cell, kSides, &Spot::open) - 2.5F,
        sum_around(cell, kCorners, &Spot::open) - 2,
        their_neighbours / (here.neighbours + 0.1F) / 1.5F - 3,
        sum_around(cell, kSides, &Spot::deck) / best - 2,
        sum_around(cell, kCorners, &Spot::deck) / best - 2,
        sum_around(cell, kTwoAway, &Spot::open) - 2,
        sum_around(cell, kKnightMoves, &Spot::missed) - 1,
        sum_around(cell, kCorners, &Spot::missed) - 0.5F,
        static_cast<float>(std::min(depth, 2) - 1),
        2 * lattice_lead(cell, 2),
        2 * lattice_lead(cell, 3),
        2 * lattice_lead(cell, 4),
    };
}

BoardFeatures Survey::features_of_board(bool chasing, double best_chance) const {
    const auto area = static_cast<float>(seen_.rules().size.area());
    const auto missing = static_cast<float>(seen_.rules().decks() - seen_.hits().size());
    const float open = open_cells_ / area;
    // The caps keep larger games within what the network has met.
    const auto capped = [](float value, float cap) { return std::min(value, cap); };
    return {
        1,
        chasing ? 1.0F : 0.0F,
        4 * open - 2,
        capped(afloat_[0], 4) / 2 - 1,
        capped(afloat_[1], 3) - 1,
        capped(afloat_[2], 2) - 1,
        capped(afloat_[3], 2) - 0.5F,
        capped(afloat_[1] + afloat_[2] + afloat_[3], 1),
        capped(missing, 20) / 6 - 1.5F,
        4 * open * unfound_ / (unfound_ + 1) - 1.5F,
        4 * open * afloat_[0] / (afloat_[0] + 1) - 1,
        capped(5 * clearable_ / area, 3) - 1,
        4 * static_cast<float>(best_chance) - 1,
        capped(static_cast<float>(portable_log(fleets_ + 1)), 36) / 10 - 1.5F,
        capped(shared_berth(seen_), 16) / 4,
        4 * searchable_ / area - 1.5F,
        capped(15 * clearable_by_boats_ / area, 4) - 1.5F,
        capped(15 * clearable_by_boats_ / area / (afloat_[0] + 1), 2) - 0.5F,
        8 * shortest_lattice(2) / area - 1.5F,
        12 * shortest_lattice(3) / area - 1.5F,
    };
}

}  // namespace seabattle::ai
