#pragma once

#include <cstdint>
#include <vector>

#include "review/review.hpp"

// Positions in which to find a best shot.
namespace seabattle::review {

/// Those in which this side made its costliest shots. A salvo is not one choice, so it gives none.
std::vector<Observation> mistakes_of(const game::Game& game, const Review& review, Side side);

enum class Difficulty : std::uint8_t {
    wounded,  ///< a ship is to be followed up
    roomy,    ///< a search, in which a third of the open cells at most are best
    narrow,   ///< an eighth at most
};

/// From the middle of a classic game.
os::Steps<Observation> fresh_position(Difficulty difficulty, Seed seed);

}  // namespace seabattle::review
