#pragma once

#include "ai/memory.hpp"
#include "base/random.hpp"

namespace seabattle::ai {

/// Guarded, unless the games in `memory` have earned the risk of hiding greedily, and
/// of keeping away from where this opponent fires early.
Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random);

}  // namespace seabattle::ai
