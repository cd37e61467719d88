#pragma once

#include "game/setup.hpp"
#include "seats/seat.hpp"

namespace seabattle::seats {

/// For a computer, a person or nobody. A program and a friend bring seats of their own.
SeatPtr seat_for(const game::Contender& contender);

/// Answers that no fleet could give may leave no cell worth a shot. Then any will do.
Called call_of(const ai::Decision& decision, const Observation& seen);

}  // namespace seabattle::seats
