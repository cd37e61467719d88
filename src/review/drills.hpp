#pragma once

#include <cstdint>
#include <vector>

#include "review/review.hpp"

// Positions in which to find a good shot.
namespace seabattle::review {

/// Those in which these of the review's shots were fired. A salvo is not one choice, and a drill
/// has no place for a named deck or a radar, so salvos, mines and weapons give none.
std::vector<Observation> positions_of(const game::Game& game, const Review& review,
                                      std::span<const std::size_t> shots);

enum class Difficulty : std::uint8_t {
    wounded,  ///< a ship is to be followed up
    roomy,    ///< a search, in which three open cells in ten, or more, are mistakes
    narrow,   ///< six in ten
};

/// From the middle of a classic game.
os::Steps<Observation> fresh_position(Difficulty difficulty, Seed seed);

}  // namespace seabattle::review
