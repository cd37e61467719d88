#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "rules/fleet.hpp"

namespace seabattle::ai {

/// Lays a fleet so that its shortest ships, which are found last, have much room and no likely
/// spot.
struct Hider {
    /// Of the longer ships; see Annealing.
    double packing = 0;
    /// At 0 each free place of a ship is as likely as another. At 1 each free cell is about as
    /// likely to be covered, so places along a coast gain. Past that, such places are preferred.
    double evenness = 1;
    /// What a place gains, in nats. With none, it gains nothing.
    std::function<double(const Ship&)> liking;

    /// Holds against a shooter who has studied it.
    static Hider guarded(const Rules& rules);
    /// Does best against one who has not.
    static Hider greedy(const Rules& rules);

    [[nodiscard]] Fleet hide(const Rules& rules, Random& random) const;
    /// Keeps the fleet's `longest` ships, and lays the rest one by one. Mines go anywhere in the
    /// room that is left. Empty if the ships keep running out of room.
    [[nodiscard]] std::optional<Fleet> complete(const Rules& rules, std::span<const Ship> longest,
                                                Random& random) const;
};

/// All but the `lifted` shortest of its ships, longest first. Chance chooses among equals.
std::vector<Ship> longest_of(const Fleet& fleet, int lifted, Random& random);
/// How many ships have the fleet's least length.
int shortest_in(const Rules& rules);

}  // namespace seabattle::ai
