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

/// What the wrecks of two decks or more say about their owner.
struct LongerWrecks {
    CellSet berth;
    float count = 0;
    float on_border = 0;
    /// How many cells of berth they save by sharing them: the mark of a packed fleet.
    float shared = 0;
};

LongerWrecks longer_wrecks(const Observation& seen) {
    LongerWrecks wrecks;
    for (const Ship& wreck : seen.wrecks()) {
        if (wreck.length().decks() > 1) {
            const CellSet berth = seen.rules().berth(wreck.cells());
            wrecks.shared += static_cast<float>((berth & wrecks.berth).size());
            wrecks.berth |= berth;
            wrecks.on_border += depth_of(wreck, seen.rules().size) == 0 ? 1.0F : 0.0F;
            ++wrecks.count;
        }
    }
    return wrecks;
}

float flag(bool set) {
    return set ? 1 : 0;
}

/// Nearly the same for a small value, and never above 4.
float squashed(float value) {
    return value / (1 + value / 4);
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
    for (const Cell cell : seen.misses() | (seen.unmarked() - open)) {
        spot(cell).missed = 1;
    }
    for (const Cell cell : open) {
        spot(cell).open = 1;
    }
    for (const Cell cell : longer_wrecks(seen).berth) {
        spot(cell).cleared = 1;
    }
    for (const Placement& placement : belief.placements) {
        add_ship(placement);
    }
    for (const Cell cell : open) {
        spot(cell).suspicion = spot(cell).deck - static_cast<float>(belief.uniform[cell]);
        spot(cell).neighbours =
            sum_around(cell, kSides, &Spot::open) + sum_around(cell, kCorners, &Spot::open);
        clearable_by_boats_ += spot(cell).by_length[0] * spot(cell).neighbours;
    }
    for (const Cell cell : belief.automaton.targets) {
        best_chance_ = std::max(best_chance_, spot(cell).deck);
    }
    count_lattices(open);
}

void Features::add_ship(const Placement& placement) {
    const Ship& ship = placement.ship;
    const int decks = ship.length().decks();
    float unhit = 0;
    for (int deck = 0; deck < decks; ++deck) {
        unhit += seen_.hits().contains(ship.deck(deck)) ? 0.0F : 1.0F;
    }
    if (unhit == 0) {
        return;
    }
    const auto chance = static_cast<float>(placement.chance);
    const auto kind = static_cast<std::size_t>(std::min(decks, 4) - 1);
    afloat_[kind] += chance;
    unfound_ += unhit == static_cast<float>(decks) ? chance : 0;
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
        here.snug += chance * berth.cleared;
    }
}

Features::Berth Features::add_berth(const Ship& ship, float chance) {
    const Touch touch = seen_.rules().touch;
    // Only the networks read it, and they know no bent ships.
    if (touch == Touch::free || ship.is_bent()) {
        return {};
    }
    Berth berth;
    const auto add = [&](Cell cell) {
        spot(cell).beside_ship += chance;
        berth.open += spot(cell).open;
        berth.cleared += spot(cell).cleared;
    };
    const int decks = ship.length().decks();
    const Step aside = step_of(turned(ship.heading()));
    const int corners = touch == Touch::none ? 1 : 0;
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

NetworkInput Features::input() const {
    NetworkInput input{belief_.live};
    std::ranges::transform(input.cells, input.features.begin(),
                           [&](Cell cell) { return features_of(cell); });
    input.board = features_of_board();
    return input;
}

// Each feature is scaled to vary by about 1.
Units Features::features_of(Cell cell) const {
    const Spot& here = spot(cell);
    const auto boat = [](const Spot& at) { return at.by_length[0]; };
    const float longer = std::max(here.deck - boat(here), 0.0F) + 1e-3F;
    const float boats_beside = sum_around(cell, kSides, boat) + sum_around(cell, kCorners, boat);
    const int depth = depth_of(cell, seen_.rules().size);
    return {
        2 * static_cast<float>(portable_log(here.deck + 0.005)) + 4,
        1,
        squashed(8 * here.deck) - 1,
        3 * std::min(here.deck / best_chance_, 1.3F) - 1.5F,
        squashed(16 * here.by_length[0]) - 1,
        squashed(12 * here.by_length[1]) - 0.5F,
        squashed(12 * here.by_length[2]) - 0.5F,
        squashed(16 * here.by_length[3]),
        squashed(6 * std::max(here.sinking - boat(here), 0.0F)),
        4 * here.wounded,
        flag(belief_.automaton.state != State::hunt && belief_.automaton.targets.contains(cell)),
        std::clamp(4 * here.suspicion / (here.deck + 0.05F), -3.0F, 3.0F),
        2 * std::max(here.lean, -here.lean) / longer - 0.5F,
        3 * here.focus / longer / longer - 0.5F,
        5 * here.beside_ship - 1.5F,
        3 * boats_beside - 1,
        squashed(here.clears) - 0.7F,
        here.clears / longer / 4 - 1,
        here.snug / longer,
        squashed(2 * boat(here) * here.neighbours) - 0.6F,
        sum_around(cell, kSides, &Spot::open) - 2.5F,
        sum_around(cell, kCorners, &Spot::open) - 2,
        sum_around(cell, kTwoAway, &Spot::open) - 2,
        sum_around(cell, kKnightMoves, &Spot::missed) - 1,
        sum_around(cell, kCorners, &Spot::missed) - 0.5F,
        sum_around(cell, kSides, &Spot::cleared),
        2 * flag(depth == 0) - 0.7F,
        2 * flag(depth == 1) - 0.5F,
        2 * flag(depth == 2) - 0.4F,
        2 * lattice_lead(cell, 2),
        2 * lattice_lead(cell, 3),
        2 * lattice_lead(cell, 4),
    };
}

Units Features::features_of_board() const {
    const auto area = static_cast<float>(seen_.rules().size.area());
    const auto missing = static_cast<float>(seen_.rules().decks() - seen_.hits().size());
    const float open = static_cast<float>(belief_.live.size()) / area;
    const float longer = afloat_[1] + afloat_[2] + afloat_[3];
    const LongerWrecks wrecks = longer_wrecks(seen_);
    return {
        1,
        flag(belief_.automaton.state == State::direction),
        flag(belief_.automaton.state == State::destroy),
        4 * open - 2,
        afloat_[0] / 1.5F - 1.5F,
        afloat_[1] - 1,
        afloat_[2] - 1,
        afloat_[3] - 0.5F,
        std::min(afloat_[0], 1.0F),
        std::min(afloat_[0], 2.0F) - 1,
        std::min(longer, 1.0F),
        std::min(longer, 2.0F) - 1,
        std::min(afloat_[1], 1.0F),
        std::min(afloat_[2], 1.0F),
        missing / 6 - 1.5F,
        8 / (unfound_ + 1) - 2,
        5 / (afloat_[0] + 1) - 2,
        4 * open * unfound_ / (unfound_ + 1) - 1.5F,
        4 * open * afloat_[0] / (afloat_[0] + 1) - 1,
        5 * clearable_ / area - 1,
        4 * best_chance_ - 1,
        static_cast<float>(portable_log(belief_.fleets + 1)) / 10 - 1.5F,
        wrecks.shared / 4 - 0.5F,
        wrecks.shared / (wrecks.count + 1),
        wrecks.on_border - 0.6F * wrecks.count,
        static_cast<float>(wrecks.berth.size()) / (wrecks.count + 1) / 3 - 1.5F,
        4 * searchable_ / area - 1.5F,
        15 * clearable_by_boats_ / area - 1.5F,
        15 * clearable_by_boats_ / area / (afloat_[0] + 1) - 0.5F,
        8 * shortest_lattice(2) / area - 1.5F,
        12 * shortest_lattice(3) / area - 1.5F,
        2 * static_cast<float>(belief_.familiarity),
    };
}

}  // namespace seabattle::ai
