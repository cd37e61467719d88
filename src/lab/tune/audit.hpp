#pragma once

#include "lab/attack/game_tree.hpp"
#include "lab/tune/trials.hpp"

// Two checks on how far the attackers of `exploit` can be trusted.
namespace seabattle::tune {

/// What an attack finds of Admiral as a stranger, in shots.
struct Attack {
    /// What the costliest fleet that was found costs it, in the trial's number of fresh games.
    Estimate trick;
    /// What the attack's shooter needs for its fleets.
    Estimate shooter;
};

/// By someone who has Admiral's network. It breeds fleets in about `search` games, and judges them
/// by tune::excess_cost(), which has little of the noise. Its shooter is Admiral's own, most wary.
Attack inside_attack(int search, const Trial& trial);

/// The best that there is: every fleet is tried, and the shooter is the exact reply.
Attack exact_attack(const attack::GameTree& tree, const Trial& trial);

}  // namespace seabattle::tune
