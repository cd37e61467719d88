#pragma once

#include "game/game.hpp"
#include "game/record.hpp"

namespace seabattle::game {

/// Who is to take a seat.
struct Entrant {
    /// Empty for a person.
    std::optional<ai::Level> level;
    /// If it is given; otherwise the entrant places one.
    std::optional<Fleet> fleet;
    bool on_paper = false;
};

/// A position to play on from.
struct Opening {
    Setup setup;
    Log log;
    /// Those that played the log.
    std::vector<EngineTerm> engines;
};

/// All that it takes to start a game.
struct Scenario {
    Rules rules;
    BySide<Entrant> entrants;
    Purpose purpose = Purpose::regular;
    /// The goal of a challenge.
    std::optional<int> shots_to_beat;
    /// If set, it settles the seats and the fleets.
    std::optional<Opening> opening;
    /// As in the record.
    std::optional<std::string> rival;
    /// The key of the person at home, unless that is the current player.
    std::optional<std::string> player;

    static Scenario against(const Rules& rules, ai::Level level) { return {rules, {{}, {level}}}; }
    /// A regular game with the same rules and players.
    static Scenario rematch(const Setup& setup, std::optional<std::string> rival = {});
    /// From a position of a game that is over. As its fleets have been shown, the computer gets
    /// another that gives the same answers so far, except under salvos with silent sinkings.
    static Scenario practice(const Game& position, std::vector<EngineTerm> engines);

    [[nodiscard]] bool has_person() const { return !entrants.home.level || !entrants.away.level; }
};

/// The record of a game that is yet to begin. Computers have placed their fleets and, against a
/// person, committed to them; people have not. Admiral is given `memory` in a regular game.
Record prepare(const Scenario& scenario, std::string player, const ai::Memory& memory,
               SeedSource& seeds);

/// Once every fleet is placed: sets the clock, and tosses for the first move.
void begin(Record& record, const Scenario& scenario, SeedSource& seeds);

}  // namespace seabattle::game
