#pragma once

#include <cstdint>

#include "ai/layouts.hpp"
#include "base/keywords.hpp"

namespace seabattle::ai {

/// Ways to draw a fleet, against which shooters are measured.
enum class Family : std::uint8_t {
    uniform,     ///< every legal fleet equally likely
    sequential,  ///< longest first, each uniform among the positions left
    edge,        ///< as sequential, but ships of two decks or more lie wholly on the border
    packed,      ///< those ships crowd together, which leaves the one-deckers the most room
};

inline constexpr Keywords<Family, 4> kFamilyWords{"a family",
                                                  {"uniform", "sequential", "edge", "packed"}};

/// For any rules that fit. Where they leave no room for the family's habit, it is followed as far
/// as it can be.
Fleet draw_fleet(Family family, const Rules& rules, Random& random);

}  // namespace seabattle::ai
