#pragma once

#include "play/setup.hpp"
#include "table/seat.hpp"

namespace seabattle::table {

/// A computer, a person, or a person whose fleet is on paper.
SeatPtr seat_for(const play::Seat& player);

}  // namespace seabattle::table
