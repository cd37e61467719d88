#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "rules/fleet.hpp"

namespace seabattle {

enum class Fit : std::uint8_t {
    fits,
    ship_too_long,
    no_room,      ///< proved impossible
    too_crowded,  ///< a bounded search found no way
};

/// Whether the fleet can be placed. The same rules always get the same verdict.
Fit fit_of(const Rules& rules);

/// Keeps the ships already placed, which must be legal together, and adds the rest at random:
/// every completion equally likely, unless the board is so tight that chance finds none.
/// Empty if a bounded search finds no room.
std::optional<Fleet> complete_fleet(const Rules& rules, std::span<const Ship> placed,
                                    Random& random);

/// complete_fleet() from an empty board. It never fails for rules that fit; others throw BadInput.
Fleet random_fleet(const Rules& rules, Random& random);

}  // namespace seabattle
