#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "ai/automaton.hpp"
#include "game/scenario.hpp"

// Lessons and drills, as scenarios with goals.

namespace seabattle::career {

/// One position, and what is to be done in it.
struct Exercise {
    enum class Task : std::uint8_t {
        sink,        ///< the whole fleet, firing anywhere
        mark_water,  ///< pick each cell that the answers rule out
        automaton,   ///< sink it, firing only where the automaton might
        longest,     ///< hit the longest ship, firing only where it fits
        best_cell,
        hide,    ///< place the longer ships so as to leave the boats room
        strike,  ///< use the `weapon` where it reaches most open cells
    };

    Task task = Task::sink;
    std::string text;
    /// In the notation of files.
    std::string_view rules;
    std::string_view fleet;
    std::string_view fired;
    /// Drawn in pencil.
    std::string_view earlier_fleet;
    Weapon weapon = Weapon::radar;
};

/// Of any task but hiding, which comes before a game.
game::Scenario scenario_of(const Exercise& exercise);

/// To pick one cell where a ship could be. The review then judges it.
game::Scenario drill_scenario(const Observation& position);

/// The automaton of a computer that has seen this.
ai::Automaton automaton_after(const Observation& seen);

/// Shots after the last sinking are left out.
Observation position_after(const Rules& rules, const Fleet& fleet, std::span<const Cell> fired);

}  // namespace seabattle::career
