#pragma once

#include <cstdint>
#include <optional>

#include "review/review.hpp"

namespace seabattle::review {

/// A kind of mistake that a player can stop making.
struct Habit {
    enum class Kind : std::uint8_t {
        water,
        left_wounded,
        left_named,
        wrong_way,
        cramped,
        bunched,
        inland,
        unlikely,
        early_strikes,
        poor_strikes,
        idle_weapons
    };

    Kind kind = Kind::unlikely;
    /// Indices in Review::shots, costliest first. Never empty.
    std::vector<std::size_t> shots;
};

inline constexpr Keywords<Habit::Kind, 11> kHabitWords{
    "a habit",
    {"water", "left_wounded", "left_named", "wrong_way", "cramped", "bunched", "inland", "unlikely",
     "early_strikes", "poor_strikes", "idle_weapons"}};

/// The one that threw away most of this side's shots. Empty if it made no mistake.
std::optional<Habit> habit_of(const Review& review, Side side);

}  // namespace seabattle::review
