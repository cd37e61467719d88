#pragma once

#include <array>
#include <optional>
#include <span>

#include "career/progress.hpp"
#include "career/summary.hpp"

// All this follows from the logbook, which is newest first, and from the honours kept so far.
namespace seabattle::career {

/// As a player's file knows them, in the academy's order.
inline constexpr auto kLessonIds =
    std::to_array<std::string_view>({"rules", "water", "automaton", "longest", "room", "direction",
                                     "hiding", "surprise", "arsenal"});
inline constexpr std::size_t kLessonCount = kLessonIds.size();

consteval std::size_t lesson_index(std::string_view id) {
    std::size_t index = 0;
    while (kLessonIds.at(index) != id) {
        ++index;
    }
    return index;
}

struct Career {
    static constexpr double kFirstRating = 900;

    /// Elo's.
    double rating = kFirstRating;
    /// Those that count.
    int games = 0;
    Honours honours;
};

/// A regular game against a level is rated. With help it is so only if it is lost.
bool is_rated(const game::Record& game);
/// An unfinished one that the player has fired in cannot be dropped: it counts as resigned.
bool is_at_stake(const game::Record& game);

Career career_of(std::span<const Summary> history, const Progress& progress);

double rating_of(ai::Level level);
/// Where it begins.
double rating_of(Rank rank);
std::optional<Rank> next_rank(Rank rank);

/// The next one up, if the newest game was a rated win and nothing higher has been beaten.
std::optional<ai::Level> level_to_try(const Summary& newest, const Career& career);

}  // namespace seabattle::career
