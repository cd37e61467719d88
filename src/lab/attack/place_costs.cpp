#include "lab/attack/place_costs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "ai/layouts.hpp"
#include "lab/attack/table_index.hpp"

namespace seabattle::attack {

bool decides(const Rules& rules, Length length) {
    return rules.turn == Turn::salvo || length == rules.fleet.back();
}

PlaceCosts::PlaceCosts(double horizon) : horizon_(horizon) {}

PlaceCosts::Table::Table()
    : weights(std::tuple_size_v<Kinds> * kTableSize), frequencies(weights.size()) {}

PlaceCosts::Kinds PlaceCosts::kinds_of(const Ship& place, const CellSet& room, BoardSize size) {
    const auto [side, end] = ai::offing_of(place, size);
    const Digit roominess{room.size() * 10 / size.area() - 3, 3};
    const CellSet cells = place.cells();
    const CellSet near = cells.with_neighbours();
    const CellSet middle = near.with_neighbours();
    const Digit sides{((cells.with_sides() - cells) & room).size(), 8};
    const Digit first{((near - cells) & room).size(), 12};
    const int second = ((middle - near) & room).size();
    const int third = ((middle.with_neighbours() - middle) & room).size();
    return {index_in(0, {roominess, {end, 7}, {side, 7}}),
            index_in(1, {roominess, {ai::depth_of(place, size), 2}, first, {second / 2, 10}}),
            index_in(2, {roominess, first, sides}),
            index_in(3, {roominess, {third / 2, 14}, {second / 3, 7}})};
}

double PlaceCosts::Table::cost_of(const Kinds& kinds) const {
    return std::accumulate(kinds.begin(), kinds.end(), 0.0,
                           [&](double sum, std::size_t kind) { return sum + weights[kind]; });
}

double PlaceCosts::of(const Rules& rules, const Ship& place, const Fleet& fleet) const {
    const auto table = tables_.find(place.length());
    return table == tables_.end() || !decides(rules, place.length())
               ? 0
               : table->second.cost_of(
                     kinds_of(place, ai::room_for_boats(rules, fleet, place.length()), rules.size));
}

void PlaceCosts::learn(const Rules& rules, const Fleet& fleet, const Timeline& game) {
    for (const Length length : std::set(rules.fleet.begin(), rules.fleet.end())) {
        if (decides(rules, length)) {
            learn(length, rules, fleet, game);
        }
    }
}

void PlaceCosts::learn(Length length, const Rules& rules, const Fleet& fleet,
                       const Timeline& game) {
    Table& table = tables_[length];
    const CellSet room = ai::room_for_boats(rules, fleet, length);
    // Until then it costs nothing that a ship is unfound.
    std::vector<double> ends;
    for (const Ship& lifted : fleet.ships()) {
        if (lifted.length() == length) {
            ends.push_back(rules.turn == Turn::salvo ? 0 : game.finds_all(fleet.ships(), lifted));
        }
    }
    std::vector<std::pair<Kinds, double>> errors;
    double mean = 0;
    for_each_ship_within(
        room - rules.berth(fleet.cells()), length, rules.hull, [&](const Ship& place) {
            const double found = game.finds(place);
            double cost = -game.spared(rules.berth(place.cells()) - place.cells(), found);
            for (const double end : ends) {
                cost += std::max(found, end) / static_cast<double>(ends.size());
            }
            const Kinds kinds = kinds_of(place, room, rules.size);
            mean += errors.emplace_back(kinds, cost - table.cost_of(kinds)).second;
        });
    mean /= static_cast<double>(std::max(errors.size(), std::size_t{1}));
    for (double& frequency : table.frequencies) {
        frequency *= 1 - 1 / horizon_;
    }
    for (const auto& [kinds, error] : errors) {
        for (const std::size_t kind : kinds) {
            table.frequencies[kind] += 1 / horizon_;
            table.weights[kind] +=
                (error - mean) / (2 * horizon_ * (table.frequencies[kind] + 0.5));
        }
    }
}

}  // namespace seabattle::attack
