#include "lab/tune/adversary.hpp"

#include <algorithm>
#include <cmath>

#include "base/estimate.hpp"

namespace seabattle::tune {
namespace {

template <typename AnyTilt>
auto& tilt_at(AnyTilt& tilt, const Ship& place) {
    return tilt.at(static_cast<std::size_t>(place.length().decks()))
        .at(static_cast<std::size_t>(place.heading()))[place.first()];
}

}  // namespace

Tilt tilt_for(const attack::PlaceCosts& costs, const Fleet& fleet, double temperature) {
    Tilt tilt{};
    const std::map<Ship, double> all = costs.given(fleet);
    std::map<Length, Estimate> usual;
    for (const auto& [place, cost] : all) {
        usual[place.length()].add(cost);
    }
    for (const auto& [place, cost] : all) {
        const double excess = cost - usual[place.length()].mean();
        tilt_at(tilt, place) =
            static_cast<float>(std::exp(std::clamp(excess / temperature, -4.0, 4.0)));
    }
    return tilt;
}

Grid<float> gains_from(const Tilt& tilt, const Observation& seen, const ai::Belief& belief) {
    struct Sums {
        double chance = 0;
        double tilted = 0;
    };
    std::array<Sums, Length::kMaxDecks + 1> by_length{};
    const auto sums_of = [&](const Ship& ship) -> Sums& {
        return by_length.at(static_cast<std::size_t>(ship.length().decks()));
    };
    std::vector<ai::Placement> unfound;
    double ships = 0;
    for (const auto& [ship, chance] : belief.placements) {
        const bool hidden = !ship.cells().meets(seen.hits());
        ships += hidden ? chance : 0;
        if (const double factor = tilt_at(tilt, ship); hidden && factor > 0) {
            unfound.push_back({ship, chance});
            sums_of(ship).chance += chance;
            sums_of(ship).tilted += chance * factor;
        }
    }
    Grid<float> gains;
    for (const auto& [ship, chance] : unfound) {
        const Sums& sums = sums_of(ship);
        const double extra = chance * (tilt_at(tilt, ship) * sums.chance / sums.tilted - 1);
        // About what finding this ship now would save.
        const double worth = belief.live.size() / (ship.length().decks() * (ships + 1));
        for (int deck = 0; deck < ship.length().decks(); ++deck) {
            gains[ship.deck(deck)] += static_cast<float>(extra * worth);
        }
    }
    return gains;
}

}  // namespace seabattle::tune
