#pragma once

#include <functional>
#include <span>

#include "lab/attack/trick.hpp"

namespace seabattle::attack {

/// Plays one game at each of the fleets, each with a seed that no other game has.
using PlayGames = std::function<std::vector<Observation>(std::span<const Fleet>)>;

/// The three fleets that cost a shooter most, bred and selected in about `games` games.
/// Some tricks start from the `hints`, such as the shooter's own fleets.
std::vector<Fleet> find_tricks(const Rules& rules, std::span<const Fleet> hints, int games,
                               const PlayGames& play, Random& random);

}  // namespace seabattle::attack
