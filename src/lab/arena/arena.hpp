#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "game/side.hpp"
#include "seats/bot.hpp"

namespace seabattle::lab {

using BotMaker = std::function<seats::BotPtr()>;
/// The fleet for one game. Any thread may call it.
using FleetSource = std::function<Fleet(Seed seed, std::size_t game)>;

struct Competitor {
    /// Empty for an away side that only lies there to be fired at.
    BotMaker make_bot;
    /// Empty if the player places its own.
    FleetSource fleets;
};

struct Contest {
    Rules rules;
    Seed seed{};
    /// The one being measured is home.
    BySide<Competitor> competitors;
    /// A multiple of the series.
    std::size_t games = 0;
    /// If set, the games come in series of this many, each against a newly named opponent.
    std::optional<std::size_t> series;
    std::size_t max_forfeits = 1;

    [[nodiscard]] bool is_duel() const { return competitors.away.make_bot != nullptr; }
    [[nodiscard]] Side first_to_fire(std::size_t game) const;
};

struct GameResult {
    Side winner = Side::home;
    /// The winner's.
    int shots = 0;
    int volleys = 0;
    /// Why the loser forfeited, if it did.
    std::optional<std::string> forfeit;

    bool operator==(const GameResult&) const = default;
};

/// The results in order, the same on any number of threads. They end early at the last forfeit
/// allowed. `on_progress` gets the number of games played, from one thread at a time.
std::vector<GameResult> hold_contest(const Contest& contest, std::size_t threads,
                                     const std::function<void(std::size_t)>& on_progress);

}  // namespace seabattle::lab
