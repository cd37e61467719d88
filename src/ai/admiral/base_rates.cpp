#include "ai/admiral/base_rates.hpp"

#include <algorithm>
#include <span>

#include "ai/layouts.hpp"

namespace seabattle::ai {
namespace {

/// The share of the places of another ship that `ship` leaves open.
double left_open(const Ship& ship, int margin, int decks, BoardSize size) {
    const auto blocked_along = [&](int first, int last, int span, int side) {
        return std::max(
            0, std::min(last + margin, side - span) - std::max(first - margin - span + 1, 0) + 1);
    };
    const Cell first = ship.top_left();
    const Cell last = ship.bottom_right();
    int blocked = 0;
    int places = 0;
    for (const Step span : {Step{decks, 1}, Step{1, decks}}) {
        blocked += blocked_along(first.col, last.col, span.cols, size.width) *
                   blocked_along(first.row, last.row, span.rows, size.height);
        places +=
            std::max(0, size.width - span.cols + 1) * std::max(0, size.height - span.rows + 1);
    }
    return 1 - blocked / (places + 1.0);
}

/// Ships that may not touch gather on the border, and so thin out the line next to it. By depth,
/// as counted for the classic fleet, which fills half of its board.
std::array<double, 3> layering(const Rules& rules) {
    if (rules.touch == Touch::free) {
        return {1, 1, 1};
    }
    const double filled = 2.0 * (rules.decks() + static_cast<int>(rules.fleet.size())) /
                          ((rules.size.width + 1) * (rules.size.height + 1));
    const double force = std::min(4 * filled * filled, 2.0);
    return {1, 1 - 0.18 * force, 1 + 0.22 * force};
}

}  // namespace

std::vector<Placement> base_rates(const Rules& rules) {
    const int margin = rules.touch == Touch::free ? 0 : 1;
    const std::array<double, 3> layers = layering(rules);
    std::vector<Placement> rates;
    for (const Length length : distinct(rules.fleet)) {
        std::vector<Length> others = rules.fleet;
        remove_one(others, length);
        const std::size_t first = rates.size();
        double total = 0;
        for_each_ship_within(rules.sea(), length, rules.hull, [&](const Ship& ship) {
            double rate = layers[static_cast<std::size_t>(std::min(depth_of(ship, rules.size), 2))];
            double open = 1;
            for (std::size_t index = 0; index < others.size(); ++index) {
                if (index == 0 || others[index] != others[index - 1]) {
                    open = left_open(ship, margin, others[index].decks(), rules.size);
                }
                rate *= open;
            }
            rates.push_back({ship, rate});
            total += rate;
        });
        for (Placement& rate : std::span{rates}.subspan(first)) {
            rate.chance /= total;
        }
    }
    return rates;
}

}  // namespace seabattle::ai
