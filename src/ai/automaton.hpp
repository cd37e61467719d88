#pragma once

#include <cstdint>

#include "ai/chart.hpp"
#include "rules/keywords.hpp"

namespace seabattle::ai {

enum class State : std::uint8_t {
    hunt,       ///< no ship is wounded
    direction,  ///< one hit: which way does the ship lie?
    destroy,    ///< a line of hits: follow it
};

inline constexpr Keywords<State, 3> kStateWords{"a state", {"hunt", "direction", "destroy"}};

/// The three states that every level above Cadet steps through.
///
///     hunt ---- hit ----> direction ---- second hit ----> destroy
///       ^                     |                              |
///       +------- sunk --------+------------ sunk ------------+
///
/// If another ship is wounded when one sinks, it takes that up instead of hunting. Where ships may
/// touch, a line closed at both ends was several ships, and it goes back to direction.
class Automaton {
public:
    /// The automaton that has observed these shots, in order.
    explicit Automaton(const Observation& seen);

    void observe(const Shot& shot);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const Chart& chart() const { return chart_; }
    /// The cells that the present state would fire at.
    [[nodiscard]] CellSet targets() const;
    /// The cells that could finish any wounded ship, not only the one being followed.
    [[nodiscard]] CellSet all_leads() const;
    /// The open cells that the longest ship afloat could cover.
    [[nodiscard]] CellSet hunting_ground() const;

private:
    State from_direction();
    State from_destroy();
    State take_up_wounded_ship();
    [[nodiscard]] CellSet leads(Cell hit) const;

    Observation seen_;
    Chart chart_;
    State state_ = State::hunt;
    /// The first hit on the ship being followed.
    Cell quarry_;
};

}  // namespace seabattle::ai
