#include "lab/attack/place_costs.hpp"

#include <algorithm>
#include <numeric>

#include "ai/layouts.hpp"
#include "lab/attack/table_index.hpp"

namespace seabattle::attack {
namespace {

/// For each ship of this length: when the last of the others was found.
std::vector<double> found_without(Length length, const Fleet& fleet, const Grid<double>& times) {
    std::vector<double> ends;
    for (const Ship& lifted : fleet.ships()) {
        if (lifted.length() == length) {
            double& end = ends.emplace_back();
            for (const Ship& ship : fleet.ships()) {
                end = std::max(end, ship == lifted ? 0 : first_shot_at(ship, times));
            }
        }
    }
    return ends;
}

}  // namespace

double first_shot_at(const Ship& place, const Grid<double>& times) {
    double first = times[place.first()];
    for (int deck = 1; deck < place.length().decks(); ++deck) {
        first = std::min(first, times[place.deck(deck)]);
    }
    return first;
}

PlaceCosts::PlaceCosts(Rules rules, double horizon)
    : rules_(std::move(rules)),
      horizon_(horizon),
      moved_(rules_.fleet.back() == Length{1} ? lengths({1}) : distinct(rules_.fleet)),
      weights_(std::tuple_size_v<Kinds> * kTableSize),
      frequencies_(weights_.size()) {}

CellSet PlaceCosts::vacant_in(const Fleet& fleet) const {
    return moved_.front() == Length{1} ? ai::room_for_boats(rules_, fleet) : rules_.board();
}

PlaceCosts::Kinds PlaceCosts::kinds_of(const Ship& place, const CellSet& vacant) const {
    const BoardSize size = rules_.size;
    int sideways = std::min(place.first().col, size.width - 1 - place.last().col);
    int upright = std::min(place.first().row, size.height - 1 - place.last().row);
    if (place.length() == Length{1} ? sideways < upright : place.heading() == Heading::down) {
        std::swap(sideways, upright);
    }
    const Digit decks{place.length().decks() - 1, Length::kMaxDecks};
    const Digit roominess{vacant.size() * 10 / size.area() - 3, 3};
    const CellSet near = place.cells().with_neighbours();
    const CellSet middle = near.with_neighbours();
    const Digit first{(near & vacant).size(), 9};
    const int second = ((middle - near) & vacant).size();
    const int third = ((middle.with_neighbours() - middle) & vacant).size();
    return {
        index_in(0, {decks, roominess, {sideways, 7}, {upright, 7}}),
        index_in(1, {decks, roominess, {ai::depth_of(place, size), 2}, first, {second / 2, 8}}),
        index_in(2, {decks, roominess, first, {(place.cells().with_sides() & vacant).size(), 5}}),
        index_in(3, {decks, roominess, {third / 2, 12}, {second / 3, 5}})};
}

double PlaceCosts::cost_of(const Kinds& kinds) const {
    return std::accumulate(kinds.begin(), kinds.end(), 0.0,
                           [&](double sum, std::size_t kind) { return sum + weights_[kind]; });
}

std::map<Ship, double> PlaceCosts::given(const Fleet& fleet) const {
    const CellSet vacant = vacant_in(fleet);
    std::map<Ship, double> costs;
    for (const Length length : moved_) {
        for_each_ship_within(vacant, length, Hull::straight, [&](const Ship& place) {
            costs[place] = cost_of(kinds_of(place, vacant));
        });
    }
    return costs;
}

void PlaceCosts::learn(const Fleet& fleet, const Observation& game) {
    const CellSet vacant = vacant_in(fleet);
    const CellSet fired = game.hits() | game.misses();
    for (double& frequency : frequencies_) {
        frequency *= 1 - 1 / horizon_;
    }
    for (const Length length : moved_) {
        // The search would have gone on, and reached a spared place halfway through what was left.
        const double spared = game.unmarked().size() / (2.0 * length.decks());
        Grid<double> times;
        for (const Cell cell : game.unshot()) {
            times[cell] = static_cast<double>(game.shots().size()) + spared;
        }
        for (double now = 0; const Shot& shot : game.shots()) {
            times[shot.cell] = ++now;
        }
        const std::vector<double> ends = found_without(length, fleet, times);

        std::vector<std::pair<Kinds, double>> errors;
        double mean = 0;
        for_each_ship_within(
            vacant - rules_.berth(fleet.cells()), length, Hull::straight, [&](const Ship& place) {
                const double found = first_shot_at(place, times);
                double cost = 0;
                for (const double end : ends) {
                    cost += std::max(found, end) / static_cast<double>(ends.size());
                }
                for (const Cell cell : (rules_.berth(place.cells()) - place.cells()) & fired) {
                    cost -= times[cell] > found ? 1 : 0;
                }
                const Kinds kinds = kinds_of(place, vacant);
                mean += errors.emplace_back(kinds, cost - cost_of(kinds)).second;
            });
        mean /= static_cast<double>(std::max(errors.size(), std::size_t{1}));
        for (const auto& [kinds, error] : errors) {
            for (const std::size_t kind : kinds) {
                frequencies_[kind] += 1 / horizon_;
                weights_[kind] += (error - mean) / (2 * horizon_ * (frequencies_[kind] + 0.5));
            }
        }
    }
}

}  // namespace seabattle::attack
