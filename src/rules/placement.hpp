#pragma once

#include <cstdint>
#include <functional>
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

/// Whether the fleet can be placed, on both boards of a handicap. The same rules always get the
/// same verdict.
Fit fit_of(const Rules& rules);

/// Keeps the ships and the mines already placed, which must be legal together, and adds the rest at
/// random: every completion equally likely, unless the board is so tight that chance finds none.
/// Empty if a bounded search finds no room.
std::optional<Fleet> complete_fleet(const Rules& rules, std::span<const Ship> placed,
                                    Random& random, const CellSet& mines = {});

/// complete_fleet() from an empty board. It never fails for rules that fit; others throw BadInput.
Fleet random_fleet(const Rules& rules, Random& random);

/// A way to place a fleet that knows nothing of mines.
using Placer = std::function<Fleet(const Rules& without_mines)>;
/// Has it place a one-decker for each mine too, and then draws which of them are the mines.
Fleet with_mines(const Rules& rules, Random& random, const Placer& place);

}  // namespace seabattle
