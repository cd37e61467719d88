#pragma once

#include <algorithm>
#include <cstdint>
#include <set>

#include "ai/level.hpp"
#include "base/keywords.hpp"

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

inline constexpr Keywords<Rank, 7> kRankWords{
    "a rank",
    {"landlubber", "deckhand", "boatswain", "navigator", "lieutenant", "sea-wolf", "legend"}};

/// What a player has earned, and can never lose.
struct Honours {
    /// By the highest rating so far.
    Rank rank = Rank::landlubber;
    std::set<Medal> medals;
    /// In a rated game.
    std::set<ai::Level> beaten;

    void unite(const Honours& other) {
        rank = std::max(rank, other.rank);
        medals.insert(other.medals.begin(), other.medals.end());
        beaten.insert(other.beaten.begin(), other.beaten.end());
    }

    bool operator==(const Honours&) const = default;
};

}  // namespace seabattle::career
