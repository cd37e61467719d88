#pragma once

#include <algorithm>
#include <optional>

#include "ai/memory.hpp"

// Safe exploitation: Admiral risks only the shots that an opponent has already given away. Par is a
// little better for Admiral than what the best attack gets from its guarded play, so whatever bait
// wins back, the series as a whole stays worse for the opponent than that attack.
namespace seabattle::ai {

/// The shots gained on par over the remembered games, as a share of one game's.
class Credit {
public:
    /// Enough for a few games in which greedy play is punished to the full.
    static constexpr double kRisk = 0.35;

    /// Old gains are capped, so that a dropped habit is soon noticed, and so are old losses.
    void add(double gain) { games_ = std::clamp(games_ + gain, -kDebt, 1.2); }

    [[nodiscard]] bool covers_risk() const { return games_ >= kRisk; }
    /// How far to believe the opponent's habits: fully, until believing them has run up a debt.
    [[nodiscard]] double credence() const { return std::min(1 + games_ / kDebt, 1.0); }

private:
    static constexpr double kDebt = 0.5;

    double games_ = 0;
};

/// For sinking this opponent's fleets in fewer shots than par.
Credit shooting_credit(const Rules& rules, const Memory& memory);

/// For this opponent needing more shots than par.
Credit placing_credit(const Rules& rules, const Memory& memory);

}  // namespace seabattle::ai
