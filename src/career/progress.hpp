#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "career/honours.hpp"
#include "rules/observation.hpp"

namespace seabattle::career {

using Day = std::chrono::sys_days;

/// A position that the player got wrong.
struct Drill {
    Observation position;
    /// It comes back once so many drills have been done.
    int due = 0;
    /// It has been solved once since.
    bool solved = false;

    bool operator==(const Drill&) const = default;
};

/// The cells that a player has fired at in one day's fleet.
struct DailyTry {
    Day day{};
    std::vector<Cell> shots;

    bool operator==(const DailyTry&) const = default;
};

/// What a player has done outside the logbook.
struct Progress {
    static constexpr std::size_t kMaxDrills = 30;
    /// Ten years.
    static constexpr std::size_t kMaxDays = 3'660;
    static constexpr std::size_t kMaxDailyTries = 60;
    /// How many of the latest games give drills. The player waits while they are reviewed.
    static constexpr std::size_t kDrilledGames = 4;

    /// The names of those that are done.
    std::set<std::string> lessons;
    int drills_done = 0;
    std::vector<Drill> drills;
    /// The latest games that have given theirs, by Summary::identity.
    std::vector<std::string> drilled;
    /// The shots that each daily fleet took.
    std::map<Day, int> daily;
    /// In the order that they were begun, which a journey or a wrong clock may make any.
    std::vector<DailyTry> daily_tries;
    /// As they were last worked out. They are kept because an import, or a new way of rating, could
    /// make the same logbook give less.
    Honours honours;

    /// Unless it is there already. The oldest gives way.
    void add_drill(const Observation& position);
    [[nodiscard]] std::optional<Observation> due_drill() const;
    /// A missed one comes back soon, a solved one once more later, and then no more.
    void finish_drill(const Observation& position, bool solved);

    [[nodiscard]] std::vector<Cell> daily_shots(Day day) const;
    /// Does nothing if the cell has been fired at, or the day has its result.
    void fire_at_daily(Day day, Cell cell, const CellSet& decks);
    /// The first result of a day stands.
    void finish_daily(Day day, int shots);
    /// It was begun and not finished, and is within a week of `today`.
    [[nodiscard]] bool may_finish(Day day, Day today) const;
    /// The latest of those to be begun, but for this one.
    [[nodiscard]] std::optional<Day> unfinished_daily_besides(Day day) const;
    /// Today, unless that has not been begun and yesterday's is unfinished.
    [[nodiscard]] Day daily_to_open(Day today) const;
    /// The days in a row around today, or up to yesterday while today's is still to do.
    [[nodiscard]] int daily_streak(Day today) const;

    /// Adds what another device has.
    void unite(const Progress& other);

    bool operator==(const Progress&) const = default;
};

}  // namespace seabattle::career
