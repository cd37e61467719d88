#pragma once

#include <functional>

#include "game/game.hpp"
#include "game/record.hpp"
#include "game/starter.hpp"

namespace seabattle::game {

/// Who is to take a seat.
struct Entrant {
    /// Empty for a person or a program.
    std::optional<ai::Level> level;
    /// If it is given; otherwise the entrant places one.
    std::optional<Fleet> fleet;
    bool on_paper = false;
    /// It places its own fleet, which must be here before the game is prepared.
    std::optional<Program> program;
};

/// A position to play on from.
struct Opening {
    Setup setup;
    Log log;
    /// Those that played the log.
    std::vector<EngineTerm> engines;
};

/// What the person at home is to do, and may do, in a game against nobody.
struct Goal {
    enum class Move : std::uint8_t { fire, mark };

    Move move = Move::fire;
    /// The cells that may be picked in this position.
    std::function<CellSet(const Observation&)> allowed = [](const Observation& seen) {
        return seen.unmarked();
    };
    /// Empty if only sinking the fleet ends the game.
    std::function<bool(const Observation&, const CellSet& marked)> met;
    /// Empty if no weapon may be used.
    std::function<bool(const Observation&, const Strike&)> allows_strike;
};

/// All that it takes to start a game.
struct Scenario {
    Rules rules;
    BySide<Entrant> entrants;
    Purpose purpose = Purpose::regular;
    /// Of a challenge.
    std::optional<int> shots_to_beat;
    /// If set, it settles the seats and the fleets.
    std::optional<Opening> opening;
    /// As in the record.
    std::optional<std::string> rival;
    /// The key of the person at home, unless that is the current player.
    std::optional<std::string> player;
    Goal goal;
    /// An opening has its own.
    Starter starter = Starter::by_turns;

    static Scenario against(const Rules& rules, ai::Level level) { return {rules, {{}, {level}}}; }
    /// A regular game with the same rules and players.
    static Scenario rematch(const Setup& setup, std::optional<std::string> rival = {});
    /// From a position of a game that is over. As its fleets have been shown, the computer gets
    /// another that gives the same answers so far, except under salvos with silent sinkings.
    static Scenario practice(const Game& position, std::vector<EngineTerm> engines);

    /// Against nobody, from this position. If cells are only to be marked, it needs no fleet.
    static Scenario solo(const Observation& position, std::optional<Fleet> fleet, Goal aim = {});
};

/// The record of a game that is yet to begin. Computers have placed their fleets and, against a
/// person, committed to them; people have not. Admiral is given `memory` in a regular game.
Record prepare(const Scenario& scenario, std::string player, const ai::Memory& memory,
               SeedSource& seeds);

/// Once every fleet is placed: sets the clock, and settles who has the first move.
void begin(Record& record, const Scenario& scenario, SeedSource& seeds);

}  // namespace seabattle::game
