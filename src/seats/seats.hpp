#pragma once

#include "game/setup.hpp"
#include "seats/seat.hpp"

namespace seabattle::seats {

/// A computer, a person, or a person whose fleet is on paper.
SeatPtr seat_for(const game::Seat& player);

}  // namespace seabattle::seats
