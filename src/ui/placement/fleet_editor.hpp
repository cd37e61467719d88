#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "ui/placement/grip.hpp"
#include "ui/placement/piece.hpp"
#include "ui/placement/sketch.hpp"

namespace seabattle::ui {

/// A fleet being placed. Each piece is in exactly one of three places: the dock, the board or the
/// player's hand. A hand that holds none may draw one, which leaves the dock only when it is
/// placed.
class FleetEditor {
public:
    struct Held {
        Grip grip;
        bool mine = false;
        /// Where it lay, unless it came from the dock.
        std::optional<Piece> origin;

        [[nodiscard]] Piece piece() const { return {grip.shape(), mine}; }
    };

    explicit FleetEditor(Rules rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Piece>& placed() const { return placed_; }
    [[nodiscard]] std::optional<Piece> piece_at(Cell cell) const;
    [[nodiscard]] const std::optional<Held>& held() const { return held_; }
    [[nodiscard]] const std::optional<Sketch>& sketch() const { return sketch_; }
    /// Holding or drawing.
    [[nodiscard]] bool busy() const { return held_ || sketch_; }
    [[nodiscard]] std::vector<Piece::Kind> docked() const;
    /// Once every piece is on the board.
    [[nodiscard]] std::optional<Fleet> fleet() const;

    /// Each is false, and does nothing, if there is no such piece or the hand is busy.
    bool take_from_dock(Piece::Kind kind, int deck);
    bool lift(Cell cell);
    bool begin_sketch(Cell cell);
    /// There must be a sketch.
    Sketch& pen() { return sketch_.value(); }

    void rotate();
    /// Holds a ship of several rows by its lowest deck, so that all of it is above the pointer.
    void hold_from_below();
    /// Turns the ship placed last where it lies, or else about the first of its decks that leaves
    /// it room. If none does, the ship is left turned in the hand. There must be such a ship, and a
    /// free hand.
    void turn_last();

    /// The held piece with its grip on `cell`, or the one that is drawn. Empty if the dock has none
    /// of the length drawn.
    [[nodiscard]] std::optional<Piece> preview(Cell cell) const;
    [[nodiscard]] std::optional<Clash> clash_of(const Piece& piece) const;
    /// Places the preview. False, and does nothing, if there is none or it cannot lie there.
    bool drop(Cell cell);
    /// Rubs out a sketch. What was held is then in the dock.
    void free_hand();
    /// Likewise, but a piece that was lifted returns to where it lay.
    void put_back();

    /// They must be legal together.
    void set(std::vector<Piece> pieces);
    /// Places what is left. If that has no room it moves the pieces placed last, and returns false.
    bool fill(Random& random);

private:
    Rules rules_;
    std::vector<Piece> placed_;
    std::optional<Held> held_;
    std::optional<Sketch> sketch_;
};

}  // namespace seabattle::ui
