#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ai/families.hpp"

namespace seabattle::tune {

/// A way of placing fleets.
struct Opponent {
    std::string name;
    std::function<Fleet(const Rules&, Random&)> place_ships;
    /// Its share of the ordinary fleets in training. The habits with none test how well the play
    /// carries over.
    double training_share = 0;

    /// With the mines, which `place_ships` takes for one-deckers.
    [[nodiscard]] Fleet place(const Rules& rules, Random& random) const;
};

/// The four families, habits that people have, and Admiral's own placement.
std::vector<Opponent> opponents();

/// Throws BadInput for an unknown name.
Opponent opponent_named(const std::string& name);

/// As Admiral lays it against a stranger, with a fresh seed.
Fleet fleet_of_admiral(const Rules& rules, Random& random);

}  // namespace seabattle::tune
