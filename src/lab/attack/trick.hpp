#pragma once

#include <array>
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
    /// Goes back to an earlier fleet, and keeps what has been learned since.
    void restore(Fleet fleet) { fleet_ = std::move(fleet); }

    /// Learns from a whole game against this fleet.
    void observe(const Observation& game);
    /// Moves one ship, most often one of the shortest. `usual` is what other fleets have shown.
    void move_ship(const PlaceCosts& usual, Random& random);
    /// Draws the style again.
    void mutate(Random& random);

private:
    struct Style {
        /// The share of the game before which it makes no difference when a ship is found.
        double floor = 0;
        /// What each cell that a sinking would clear for the shooter counts against a place.
        double clearing = 0;
        /// What a cell of berth that a longer ship shares with another is worth, in shots.
        double packing = 0;
        /// The share of the moves that go to any ship, rather than to the shortest.
        double restlessness = 0;
        /// As how many of its own games it counts what other fleets have shown.
        double modesty = 0;
        /// What the games before a move count for after it.
        double memory = 0;

        static Style drawn(Random& random);
    };
    struct Place {
        Ship ship;
        CellSet cells;
        /// Its berth, without its own cells.
        std::vector<Cell> ring;
        /// A running mean of when a ship here would have been found, less the cells that it clears.
        double lateness = 0;
    };

    Rules rules_;
    Fleet fleet_;
    Style style_;
    std::vector<Place> places_;
    /// The weight of the games in the running means.
    double games_ = 0;
};

}  // namespace seabattle::attack
