#pragma once

#include <optional>

#include "rules/observation.hpp"
#include "ui/kit/draw/board_layout.hpp"
#include "ui/kit/input/command.hpp"

namespace seabattle::ui {

/// The weapon that a person has taken up. One press lays it on a cell, and only another on the same
/// cell fires it.
class WeaponHand {
public:
    [[nodiscard]] std::optional<Weapon> held() const { return held_; }
    [[nodiscard]] bool can_turn() const { return held_ && has_bearing(*held_); }
    /// Or puts it away, if it is the one in hand.
    void take(Weapon weapon);
    void take(const Strike& strike);
    void put_away();
    void turn();
    /// True for a command that turns it or puts it away.
    bool obey(Command command);

    /// With a weapon in hand.
    [[nodiscard]] Strike over(Cell cell, BoardSize size) const;
    /// True if it lay there already, and is now to be fired.
    bool lay(Cell cell);
    [[nodiscard]] std::optional<Cell> laid() const { return laid_; }
    /// As it is laid, if it can find anything there.
    [[nodiscard]] std::optional<Strike> ready(const Observation& seen) const;

    /// Its pattern where it is laid, and more faintly under the sight.
    void draw(Frame& frame, const BoardLayout& board, const Observation& seen,
              std::optional<Cell> sight) const;

private:
    std::optional<Weapon> held_;
    Bearing bearing_ = Bearing::right;
    std::optional<Cell> laid_;
};

/// Whether the strike reaches a cell where a deck may be.
bool has_a_target(const Observation& seen, const Strike& strike);

}  // namespace seabattle::ui
