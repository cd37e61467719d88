#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "ai/level.hpp"
#include "rules/observation.hpp"
#include "tune/opponents.hpp"

// The measurements that the arena does not make.
namespace seabattle::tune {

struct Trial {
    Rules rules;
    Seed seed{};
    int games = 1'000;
};

/// A mean and its standard error.
class Estimate {
public:
    void add(double value);

    [[nodiscard]] double mean() const { return sum_ / count_; }
    [[nodiscard]] double standard_error() const;

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

using Gunner = std::function<Cell(const Observation&)>;

/// Fires until the fleet is sunk, or `most` times.
std::vector<Cell> shots_at(const Fleet& fleet, const Rules& rules, const Gunner& gunner,
                           int most = kLargestBoard.area());

/// Admiral's shots at this opponent's fleets, each time with a fresh memory of `known` others.
Estimate shots_against(const Opponent& opponent, int known, const Trial& trial);

/// Admiral's shots at a uniform fleet that it has just been shown `known` times.
Estimate shots_at_old_fleet(int known, const Trial& trial);

/// The shots that Admiral's fleets cost someone who fires in reading order, skipping marked cells,
/// after it has seen that `known` times.
Estimate shots_of_a_reader(int known, const Trial& trial);

struct Variety {
    /// Of the first shot, in bits.
    double entropy = 0;
    /// Among the first ten shots of each game.
    std::size_t distinct_openings = 0;
};

/// Against one fixed fleet of this opponent's.
Variety variety_of(ai::Level level, const Opponent& opponent, const Trial& trial);

}  // namespace seabattle::tune
