#include "lab/attack/fleet_model.hpp"

#include <algorithm>
#include <cmath>

#include "ai/groups.hpp"
#include "ai/layouts.hpp"
#include "ai/portable_math.hpp"
#include "lab/attack/table_index.hpp"

namespace seabattle::attack {
namespace {

/// Longer ships and one-deckers each have their own tables.
constexpr std::size_t kTables = 14;

Digit digit_of(Cell cell) {
    return {cell.row * kLargestBoard.width + cell.col, kLargestBoard.area()};
}

/// Where the rectangle round a ship lies.
struct Site {
    Heading heading = Heading::across;
    Cell corner;

    auto operator<=>(const Site&) const = default;
};

/// The least of the sites that mirror this ship's.
Site least_twin(const Ship& ship, std::span<const Symmetry> symmetries, BoardSize size) {
    Site least{ship.heading(), ship.top_left()};
    for (const Symmetry& symmetry : symmetries) {
        const Cell one = symmetry.apply(ship.top_left(), size);
        const Cell other = symmetry.apply(ship.bottom_right(), size);
        const bool turns = symmetry.transpose && ship.length().decks() > 1;
        least = std::min(least, {turns ? turned(ship.heading()) : ship.heading(),
                                 {std::min(one.col, other.col), std::min(one.row, other.row)}});
    }
    return least;
}

/// What the ships found so far say of the rest.
struct Clues {
    CellSet longer;
    CellSet boats;
    /// The cells that the longer wrecks leave to the one-deckers, and those that they do not.
    CellSet vacant;
    CellSet berth;
    int longer_found = 0;
    int longer_left = 0;
    int on_border = 0;
    int across = 0;
    int shared_berth = 0;
    int boats_in_nooks = 0;
    /// How much of the board is known, in sixths.
    int phase = 0;

    explicit Clues(const Observation& seen) {
        const Rules& rules = seen.rules();
        for (const Ship& wreck : seen.wrecks()) {
            if (wreck.length().decks() == 1) {
                boats |= wreck.cells();
                continue;
            }
            shared_berth += (rules.berth(wreck.cells()) & berth).size();
            berth |= rules.berth(wreck.cells());
            longer |= wreck.cells();
            ++longer_found;
            on_border += ai::depth_of(wreck, rules.size) == 0 ? 1 : -1;
            across += wreck.heading() == Heading::across ? 1 : -1;
        }
        // Where sinkings leave the ships unclear, runs of hits stand for them.
        if (rules.sinking == Sinking::silent || rules.touch == Touch::free) {
            for (const Cell hit : seen.hits() - seen.wreck_cells()) {
                const bool in_run = (CellSet{hit}.with_sides() & seen.hits()).size() > 1;
                (in_run ? longer : boats).insert(hit);
            }
        }
        berth = rules.berth(longer);
        vacant = rules.sea() - berth;
        int decks_left = -longer.size();
        for (const Length length : rules.fleet) {
            decks_left += length.decks() > 1 ? length.decks() : 0;
        }
        longer_left = (decks_left + 2) / 3;
        for (const Cell boat : boats) {
            boats_in_nooks += (CellSet{boat}.with_neighbours() & vacant).size() < 7 ? 1 : 0;
        }
        phase = 6 - 6 * seen.unmarked().size() / rules.sea().size();
    }
};

auto boat_kinds(const Clues& clues, Cell cell, BoardSize size, const Site& twin) {
    const CellSet near = CellSet{cell}.with_neighbours();
    const CellSet middle = near.with_neighbours();
    const CellSet far = middle.with_neighbours();
    const Digit left{clues.longer_left, 2};
    const Digit depth{ai::depth_of(cell, size), 3};
    const Digit first{(near & clues.vacant).size(), 9};
    const Digit second{((middle - near) & clues.vacant).size(), 16};
    const Digit third{((far - middle) & clues.vacant).size() / 2, 12};
    const Digit found{clues.boats.size(), 3};
    return std::array{
        index_in(0, {left, digit_of(twin.corner)}),
        index_in(1, {left, depth, first, {second.value / 2, 8}}),
        index_in(2, {left, first, {(CellSet{cell}.with_sides() & clues.vacant).size(), 5}}),
        index_in(3, {left, third, {second.value / 3, 5}}),
        index_in(4, {found, {(middle & clues.boats).size(), 2}, {(far & clues.boats).size(), 2}}),
        index_in(5, {found, {clues.boats_in_nooks, 3}, {first.value / 2, 4}, {third.value / 3, 4}}),
        index_in(6, {{clues.longer_left, 6}, {clues.phase, 5}, depth})};
}

auto ship_kinds(const Clues& clues, const Ship& ship, const Observation& seen, const Site& twin) {
    const Rules& rules = seen.rules();
    const CellSet cells = ship.cells();
    const CellSet near = cells.with_neighbours();
    const CellSet others = clues.longer - cells;
    const Digit decks{ship.length().decks() - 2, 4};
    const Digit site{static_cast<int>(ai::site_of(ship, rules.size)), ai::kSiteKinds};
    const Digit found{(others.size() + 1) / 3, 5};
    const int shared =
        rules.touch == Touch::free ? (near & others).size() : (near & clues.berth).size();
    const int across = ship.heading() == Heading::across ? clues.across : -clues.across;
    const int hit = (cells & seen.hits()).size();
    return std::array{
        index_in(7, {decks, {static_cast<int>(twin.heading), 1}, digit_of(twin.corner)}),
        index_in(8, {decks, found, {shared, 9}, {hit, 2}}),
        index_in(9, {site, {clues.on_border + 3, 6}}),
        index_in(10, {site, {clues.phase, 5}, {hit, 1}}),
        index_in(11, {{ship.is_bent() ? 7 : std::clamp(across + 3, 0, 6), 7},
                      {ai::depth_of(ship, rules.size), 1},
                      {(near & rules.land).size(), 2}}),
        index_in(12, {{shared, 8}, {clues.shared_berth / 3, 5}, {clues.longer_found, 5}}),
        index_in(13, {found,
                      {(near.with_neighbours().with_neighbours() & others).size(), 5},
                      {(near & seen.misses()).size(), 5},
                      {ai::depth_of(ship, rules.size), 1}})};
}

}  // namespace

FleetModel::FleetModel(std::vector<Symmetry> symmetries)
    : symmetries_(std::move(symmetries)),
      weights_(kTables * kTableSize),
      squared_gradients_(weights_.size()) {}

std::vector<FleetModel::Kinds> FleetModel::kinds_in(const Observation& seen,
                                                    const ai::Census& census) const {
    const Clues clues{seen};
    std::vector<Kinds> kinds;
    kinds.reserve(census.placements.size());
    for (const auto& [ship, chance] : census.placements) {
        const Site twin = least_twin(ship, symmetries_, seen.rules().size);
        kinds.push_back(ship.length().decks() == 1
                            ? boat_kinds(clues, ship.first(), seen.rules().size, twin)
                            : ship_kinds(clues, ship, seen, twin));
    }
    return kinds;
}

void FleetModel::correct(const Observation& seen, const std::vector<Kinds>& kinds,
                         ai::Census& census) const {
    std::vector<double> factors;
    factors.reserve(kinds.size());
    for (const Kinds& each : kinds) {
        double sum = 0;
        for (const std::size_t index : each) {
            sum += weights_[index];
        }
        factors.push_back(ai::portable_exp(sum));
    }
    ai::Groups{seen.hits() | seen.named(), census.placements}.balance(census.placements, factors);
    for (std::size_t index = 0; index < factors.size(); ++index) {
        census.placements[index].chance *= factors[index];
    }
}

ai::Census FleetModel::corrected(const Observation& seen, ai::Census census) const {
    correct(seen, kinds_in(seen, census), census);
    return census;
}

void FleetModel::learn(const Observation& seen, const ai::Census& census, const Fleet& truth) {
    constexpr double kRate = 0.1;
    const std::vector<Kinds> kinds = kinds_in(seen, census);
    ai::Census model = census;
    correct(seen, kinds, model);
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto& [ship, chance] = model.placements[index];
        const bool there =
            truth.cells().contains(ship.first()) && truth.ship_at(ship.first()) == ship;
        const double gradient = (there ? 1 : 0) - chance;
        for (const std::size_t weight : kinds[index]) {
            squared_gradients_[weight] += gradient * gradient;
            weights_[weight] += kRate * gradient / std::sqrt(1 + squared_gradients_[weight]);
        }
    }
}

}  // namespace seabattle::attack
