#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "rules/fleet.hpp"

namespace seabattle::ui {

/// A fleet being placed. Each ship is in exactly one of three places: the dock, the board or the
/// player's hand.
class FleetEditor {
public:
    struct Held {
        Length length;
        Heading heading = Heading::across;
        /// The deck under the pointer.
        int grip = 0;
        /// Where it lay, unless it came from the dock.
        std::optional<Ship> origin;
    };

    explicit FleetEditor(Rules rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Ship>& placed() const { return placed_; }
    [[nodiscard]] const std::optional<Held>& held() const { return held_; }
    [[nodiscard]] std::vector<Length> docked() const;
    /// Once every ship is on the board.
    [[nodiscard]] std::optional<Fleet> fleet() const;

    /// Each is false, and does nothing, if there is no such ship or the hand is full.
    bool take_from_dock(Length length, int grip);
    bool lift(Cell cell);
    void rotate();
    /// Holds a ship that lies down by its lowest deck, so that all of it is above the pointer.
    void hold_from_below();
    /// Turns the ship placed last about the first of its decks that leaves it room. If none does,
    /// the ship is left turned in the hand. There must be such a ship, and an empty hand.
    void turn_last();

    /// Where the held ship would lie with its grip on `cell`, slid inside the board if it can be.
    [[nodiscard]] std::optional<Ship> preview(Cell cell) const;
    /// Leaves the ship in the hand, and says why, if it cannot lie there.
    std::optional<Clash> drop(Cell cell);
    void put_back();
    void return_to_dock() { held_.reset(); }

    void clear();
    /// They must be legal together.
    void set(std::vector<Ship> ships);
    /// Places what is left. If that has no room it moves the ships placed last, and returns false.
    bool fill(Random& random);

private:
    Rules rules_;
    std::vector<Ship> placed_;
    std::optional<Held> held_;
};

}  // namespace seabattle::ui
