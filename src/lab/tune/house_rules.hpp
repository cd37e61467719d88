#pragma once

#include <vector>

#include "base/random.hpp"
#include "rules/rules.hpp"

namespace seabattle::tune {

/// The rules that a draw may give.
struct Scale {
    int least_side = 8;
    int most_side = 12;
    int least_ships = 5;
    int most_ships = 10;
};

/// Rules as a family might make them up. They can always be placed.
Rules house_rules(const Scale& scale, Random& random);

/// Twenty of them, always the same, on which Admiral is measured and never trained.
std::vector<Rules> held_out_rules();

}  // namespace seabattle::tune
