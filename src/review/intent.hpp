#pragma once

#include <cstdint>
#include <optional>

#include "ai/automaton.hpp"
#include "ai/level.hpp"

namespace seabattle::review {

/// What a computer had in mind when it fired.
struct Intent {
    enum class Plan : std::uint8_t {
        at_random,     ///< any unmarked cell would do
        search,        ///< it tries some cell where a ship could be
        hunt_longest,  ///< it looks where the longest ship afloat, `ship`, fits
        try_side,      ///< it tries a cell beside the hit at `wounded`
        follow_line,   ///< it goes on along the line of hits that ends at `wounded`
        weigh_fleets,  ///< it scored every cell over the fleets that fit the answers
    };

    ai::State state = ai::State::hunt;
    Plan plan = Plan::at_random;
    std::optional<Cell> wounded;
    std::optional<Length> ship;

    bool operator==(const Intent&) const = default;
};

inline constexpr Keywords<Intent::Plan, 6> kPlanWords{
    "a plan", {"at_random", "search", "hunt_longest", "try_side", "follow_line", "weigh_fleets"}};

Intent intent_of(ai::Level level, const Observation& seen, Cell target);

}  // namespace seabattle::review
