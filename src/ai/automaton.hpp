#pragma once

#include <cstdint>

#include "ai/deductions.hpp"
#include "base/keywords.hpp"

namespace seabattle::ai {

enum class State : std::uint8_t {
    hunt,       ///< no ship is wounded
    direction,  ///< one hit: which way does the ship lie?
    destroy,    ///< a line of hits: follow it
};

inline constexpr Keywords<State, 3> kStateWords{"a state", {"hunt", "direction", "destroy"}};

/// The one automaton of every level. A level tells it which cells may still hold a deck, and
/// chooses among the targets that it offers.
///
///     hunt ---- hit ----> direction ---- second hit ----> destroy
///       ^                     |                              |
///       +------- sunk --------+------------ sunk ------------+
///
/// It follows the earliest hit that still has a lead, so when a ship sinks it takes up any other
/// that is wounded. Where ships may touch, a line closed at both ends was several ships, and it
/// goes back to direction. A `near` or a radar's echo leads to direction too, and a named deck to
/// destroy.
struct Automaton {
    State state = State::hunt;
    CellSet targets;

    /// The automaton once it has seen these answers. It drops a lead outside the `live` cells.
    static Automaton after(const Observation& seen, const Deductions& known, const CellSet& live);
};

}  // namespace seabattle::ai
