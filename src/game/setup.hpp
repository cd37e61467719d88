#pragma once

#include <optional>

#include "ai/computer.hpp"
#include "game/side.hpp"

namespace seabattle::game {

struct Seat {
    /// Empty for a person.
    std::optional<ai::Computer> computer;
    /// Empty for a fleet that is kept on paper.
    std::optional<Fleet> fleet;

    bool operator==(const Seat&) const = default;
};

/// Seats a computer, with the fleet that it places for itself.
inline Seat seat_of(const ai::Computer& computer, const Rules& rules) {
    return {computer, computer.place(rules)};
}

/// Everything that is settled before the first shot. With a Log, it is a whole game.
struct Setup {
    Rules rules;
    Side first = Side::home;
    BySide<Seat> seats;

    bool operator==(const Setup&) const = default;
};

}  // namespace seabattle::game
