#pragma once

#include <cstdint>
#include <optional>

#include "review/recognition.hpp"
#include "review/review.hpp"

namespace seabattle::review {

/// The margin of a game in four parts. The margin is the shots that away needed to sink a fleet
/// less those that home needed, so each part is positive where it favoured home.
struct Why {
    enum class Cause : std::uint8_t { shooting, placement, fleet, habit, luck, favourite };

    double shooting = 0;
    double placement = 0;
    /// What Admiral remembered of home's earlier fleets.
    double memory = 0;
    double luck = 0;
    /// Home's chance of winning, before the first shot.
    double first_chance = 0.5;
    /// Of home's fleet.
    std::optional<Recognition> recognised;

    [[nodiscard]] double margin() const { return shooting + placement + memory + luck; }
    /// `fleet` or `habit`, if memory did more for Admiral than the trials' noise could.
    [[nodiscard]] std::optional<Cause> remembered() const;
    /// The part that did most for this side. Luck is seldom the smallest, so it is named only if it
    /// did twice as much as the rest together; and then as `favourite`, for a side that was
    /// expected to win.
    [[nodiscard]] Cause cause_for(Side winner) const;

    bool operator==(const Why&) const = default;
};

/// Of a finished game and its review, with so many trial games for each figure. The same game
/// always gets the same answer. Unlike the review, it reads the fleets.
os::Steps<Why> explain(game::Game game, Review review, int trials);

}  // namespace seabattle::review
