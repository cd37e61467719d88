#include "ai/admiral/common_habits.hpp"

#include <algorithm>

#include "ai/layouts.hpp"

namespace seabattle::ai {
namespace {

std::size_t border_bin(const Ship& ship, BoardSize size) {
    const int nearest = std::min(depth_of(ship, size), 2);
    if (ship.length().decks() == 1) {
        return 4 + static_cast<std::size_t>(nearest);
    }
    const bool along = ship.heading() == Heading::across
                           ? ship.top_left().row == 0 || ship.top_left().row == size.height - 1
                           : ship.top_left().col == 0 || ship.top_left().col == size.width - 1;
    return along ? 0 : 1 + static_cast<std::size_t>(nearest);
}

// The hypotheses: none; placed one by one; longer ships on the border; packed; all on the border;
// none on the border; no longer ship on it; shy of it; drawn to the centre; drawn to the border.
// clang-format off
constexpr Hypotheses::ByHypothesis kBorderPrior
     {0.48, 0.30, 0.04, 0.06, 0.01, 0.03, 0.01, 0.04, 0.01, 0.02};
// Where ships may touch, placing them one by one or packing them says nothing about the border.
constexpr Hypotheses::ByHypothesis kTouchingBorderPrior
     {0.95, 1e-6, 0.01, 1e-6, 0.01, 0.01, 1e-6, 0.008, 0.004, 0.008};
constexpr std::array<Hypotheses::ByHypothesis, 7> kBorderWeights{{
     {1,    0.74, 1,    2.30, 1,    0.01, 0.01, 0.30, 0.05, 1   },  // along the border
     {1,    1,    0.01, 0.75, 0.40, 0.01, 0.01, 0.50, 0.10, 0.80},  // one end on it
     {1,    1.45, 0.01, 0.03, 0.01, 1,    1,    1.20, 0.40, 0.35},  // one cell from it
     {1,    1,    0.01, 0.25, 0.01, 1,    1,    1,    1,    0.30},  // further in
     {1,    1,    1,    1,    1,    0.01, 1,    0.55, 0.10, 1   },  // a one-decker on the border
     {1,    1,    1,    1,    0.02, 1,    1,    1,    0.60, 0.45},  // one cell from it
     {1,    1,    1,    1,    0.02, 1,    1,    1,    1,    0.45},  // further in
}};
// clang-format on

std::size_t heading_bin(const Ship& ship, BoardSize /*size*/) {
    return ship.length().decks() == 1 ? 2 : static_cast<std::size_t>(ship.heading());
}

// None; across; down.
constexpr Hypotheses::ByHypothesis kHeadingPrior{0.97, 0.018, 0.012};
constexpr std::array<Hypotheses::ByHypothesis, 3> kHeadingWeights{
    {{1, 1, 0.04}, {1, 0.04, 1}, {1, 1, 1}}};

constexpr std::size_t kZones = 5;

std::size_t zone_bin(const Ship& ship, BoardSize size) {
    const auto zone = [](int first, int last, int side) {
        return static_cast<std::size_t>((first + last + 1) * int{kZones} / (2 * side));
    };
    return zone(ship.top_left().row, ship.bottom_right().row, size.height) * kZones +
           zone(ship.top_left().col, ship.bottom_right().col, size.width);
}

// None; left; right; top; bottom.
constexpr Hypotheses::ByHypothesis kSidePrior{0.96, 0.01, 0.01, 0.01, 0.01};
constexpr auto kSideWeights = [] {
    constexpr std::array<double, kZones> kSlope{1, 1, 0.7, 0.15, 0.05};
    std::array<Hypotheses::ByHypothesis, kZones * kZones> weights{};
    for (std::size_t bin = 0; bin < weights.size(); ++bin) {
        const std::size_t col = bin % kZones;
        const std::size_t row = bin / kZones;
        weights[bin] = {1, kSlope[col], kSlope[kZones - 1 - col], kSlope[row],
                        kSlope[kZones - 1 - row]};
    }
    return weights;
}();

}  // namespace

std::vector<Hypotheses> common_habits(const Rules& rules, std::span<const Placement> base_rates) {
    const BoardSize size = rules.size;
    const Hypotheses::ByHypothesis& border =
        rules.touch == Touch::free ? kTouchingBorderPrior : kBorderPrior;
    return {{size, border_bin, kBorderWeights, border, base_rates},
            {size, heading_bin, kHeadingWeights, kHeadingPrior, base_rates},
            {size, zone_bin, kSideWeights, kSidePrior, base_rates}};
}

}  // namespace seabattle::ai
