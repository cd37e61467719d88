#pragma once

#include <cstdint>
#include <optional>

#include "game/record.hpp"
#include "review/recognition.hpp"
#include "review/review.hpp"

namespace seabattle::review {

/// The margin of a game in four parts. The margin is the shots that away needed to sink a fleet
/// less those that home needed, so each part is positive where it favoured home.
struct Why {
    enum class Part : std::uint8_t { shooting, placement, memory, luck };

    /// A part that is smaller may be the trials' noise, and is not worth a word.
    static constexpr double kTelling = 3.5;

    double shooting = 0;
    /// Of the fleets that somebody hid. What one that chance placed did is luck.
    double placement = 0;
    /// What Admiral remembered of home's earlier fleets.
    double memory = 0;
    double luck = 0;
    /// The share of `placement` that is due to home's own fleet.
    double own_fleet = 0;
    /// Of home's fleet.
    std::optional<Recognition> recognised;

    [[nodiscard]] double margin() const { return shooting + placement + memory + luck; }
    [[nodiscard]] bool remembered() const { return memory <= -kTelling; }
    /// The part that did most for this side.
    [[nodiscard]] Part greatest_for(Side side) const;

    bool operator==(const Why&) const = default;
};

/// Of a finished game and its review, with so many trial games for each figure. The same game
/// always gets the same answer. Unlike the review, it reads the fleets.
os::Steps<Why> explain(game::Record record, Review review, int trials);

}  // namespace seabattle::review
