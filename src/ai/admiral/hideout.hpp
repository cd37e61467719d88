#pragma once

#include "ai/memory.hpp"
#include "rules/random.hpp"

namespace seabattle::ai {

/// Packs the longer ships, which leaves the one-deckers a wide sea to hide in, and keeps away from
/// the cells where this opponent fires early.
Fleet place_as_admiral(const Rules& rules, const Memory& memory, Random& random);

}  // namespace seabattle::ai
