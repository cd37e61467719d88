#pragma once

#include "review/verify.hpp"

namespace seabattle::review {

/// Checks a game played over the network against the moves that its players signed, and adds to the
/// report. Throws BadInput at the first thing that does not hold, a player's foul included.
void verify_remote(const game::Record& record, Verification& report);

}  // namespace seabattle::review
