#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>

#include "base/keywords.hpp"
#include "career/progress.hpp"
#include "career/summary.hpp"

// None of this is stored: it follows from the logbook, which is newest first.
namespace seabattle::career {

enum class Rank : std::uint8_t {
    landlubber,
    deckhand,
    boatswain,
    navigator,
    lieutenant,
    sea_wolf,
    legend,
};

enum class Medal : std::uint8_t {
    first_win,
    captain,
    admiral,
    streak,
    sharpshooter,
    broadside,
    last_ship,
    unscathed,
    explorer,
    veteran,
    with_friend,
    graduate,
    daily,
};

inline constexpr Keywords<Medal, 13> kMedalWords{
    "a medal",
    {"first-win", "captain", "admiral", "streak", "sharpshooter", "broadside", "last-ship",
     "unscathed", "explorer", "veteran", "friend", "graduate", "daily"}};

inline constexpr std::size_t kLessonCount = 8;

struct Career {
    static constexpr double kFirstRating = 900;

    /// Elo's.
    double rating = kFirstRating;
    /// Those that count.
    int games = 0;
    /// By the highest rating so far, so it is never lost.
    Rank rank = Rank::landlubber;
    std::set<Medal> medals;
};

/// Only regular games against a level count, and only without hints.
bool counts_without_help(const game::Record& game);
Career career_of(std::span<const Summary> history, const Progress& progress);

double rating_of(ai::Level level);
/// Where it begins.
double rating_of(Rank rank);
std::optional<Rank> next_rank(Rank rank);

/// If the newest game was the third win in a row against a level, and the next is still unbeaten.
std::optional<ai::Level> level_to_try(std::span<const Summary> history);

}  // namespace seabattle::career
