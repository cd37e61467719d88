#pragma once

#include "base/estimate.hpp"
#include "base/random.hpp"
#include "lab/attack/place_costs.hpp"

namespace seabattle::tune {

/// Someone who plays the shooter again and again with the same longer ships, and lays the rest
/// where it has been coming last.
class Study {
public:
    /// It starts from a fleet of one of many kinds, most often a packed one. `usual` is what it
    /// shares with the studies of like rules, and must outlive it.
    Study(Rules rules, attack::PlaceCosts& usual, Random& random);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Fleet next_fleet(Random& random) const;
    /// `excess` is the share by which the game cost more than the shooter expected.
    void observe(const Fleet& fleet, const Observation& game, double excess);
    /// The costlier its fleets are, the longer it goes on.
    [[nodiscard]] bool is_over() const;

private:
    struct Game {
        attack::Timeline timeline;
        /// The shot that found the last of the kept ships.
        double kept_found = 0;
    };

    /// About what a game would cost with a ship here. Only the differences mean anything.
    [[nodiscard]] double cost_with(const Ship& place) const;

    Rules rules_;
    attack::PlaceCosts* usual_;
    Fleet start_;
    std::vector<Ship> kept_;
    std::vector<Game> games_;
    Estimate excess_;
};

}  // namespace seabattle::tune
