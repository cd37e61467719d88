#pragma once

#include <vector>

#include "base/random.hpp"
#include "lab/attack/place_costs.hpp"

namespace seabattle::attack {

/// A fleet that studies one shooter, and moves its ships to where that shooter comes last. No one
/// way of judging a place suits every shooter, so each trick draws a style, and a search keeps
/// those that cost most.
class Trick {
public:
    /// From one of several families of fleets.
    Trick(const Rules& rules, Random& random);
    Trick(Rules rules, Fleet start, Random& random);

    [[nodiscard]] const Fleet& fleet() const { return fleet_; }

    /// Learns from a whole game against this fleet.
    void observe(const Timeline& game) { games_.push_back({game}); }
    /// Moves each of the shortest ships, which are found last. `usual` is what other fleets have
    /// shown.
    void move_shortest(const PlaceCosts& usual, Random& random);
    /// Moves any one ship.
    void move_any(const PlaceCosts& usual, Random& random);
    /// Draws the style again.
    void mutate(Random& random) { style_ = Style::drawn(random); }

private:
    struct Style {
        /// Up to this share of the time for the other ships, it makes no difference when a ship is
        /// found.
        double floor = 0;
        /// What each shot that a sinking would spare the shooter counts against a place.
        double clearing = 0;
        /// What a cell of berth that a longer ship shares with another is worth, in shots.
        double packing = 0;
        /// As how many of its own games it counts what other fleets have shown.
        double modesty = 0;

        static Style drawn(Random& random);
    };

    struct Game {
        Timeline timeline;
        double weight = 1;
    };

    void move(const Ship& lifted, const PlaceCosts& usual);
    void fade(double factor);

    Rules rules_;
    Fleet fleet_;
    Style style_;
    std::vector<Game> games_;
};

}  // namespace seabattle::attack
