#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/automaton.hpp"
#include "ai/level.hpp"

namespace seabattle::ai {

/// Why a level fires at a cell.
struct Reason {
    enum class Plan : std::uint8_t {
        at_random,     ///< any cell would do
        search,        ///< it tries some cell where a ship could be
        hunt_longest,  ///< it looks where the longest ship afloat, `ship`, fits
        try_side,      ///< it tries a cell beside the hit at `wounded`
        follow_line,   ///< it goes on along the line of hits that ends at `wounded`
        weigh_fleets,  ///< it scored every cell over the fleets that fit the answers
        try_near,      ///< it tries a cell round the shot at `wounded`, which was `near`
        take_named,    ///< the other side named that deck
        try_echo,      ///< a radar found decks there
        use_weapon,
    };

    Plan plan = Plan::at_random;
    std::optional<Cell> wounded;
    std::optional<Length> ship;

    bool operator==(const Reason&) const = default;
};

inline constexpr Keywords<Reason::Plan, 10> kPlanWords{
    "a plan",
    {"at_random", "search", "hunt_longest", "try_side", "follow_line", "weigh_fleets", "try_near",
     "take_named", "try_echo", "use_weapon"}};

/// What a level had before it as it chose a cell.
struct Workings {
    enum class Pick : std::uint8_t {
        target,      ///< at random among the automaton's targets
        other_lead,  ///< beside a hit that the automaton does not follow
        beside_miss,
        longest_fits,
        anywhere,   ///< that it does not rule out
        by_chance,  ///< the likelier a target, the likelier it is drawn
        by_network,
        weapon,
    };

    Pick pick = Pick::target;
    CellSet offered;
    /// Of a deck in each of those cells, in their order, if the level works that out.
    std::vector<float> chances;

    bool operator==(const Workings&) const = default;
};

/// A computer's move. The state, the reason and the workings are those of its first cell.
struct Decision {
    State state = State::hunt;
    /// Empty for a strike, and once the fleet is sunk.
    std::vector<Cell> cells;
    Reason reason;
    Workings workings;
    std::optional<Strike> strike;

    bool operator==(const Decision&) const = default;
};

Reason reason_for(Level level, const Deductions& known, Cell target);

}  // namespace seabattle::ai
