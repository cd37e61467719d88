#pragma once

#include <optional>
#include <span>

#include "rules/fleet.hpp"
#include "rules/observation.hpp"

namespace seabattle::attack {

/// When a shooter came to each cell in one game. That tells about how long the game would have
/// lasted with a ship somewhere else, which is far more than its length alone tells.
class Timeline {
public:
    explicit Timeline(const Observation& game);

    /// The shot that would have found a ship here.
    [[nodiscard]] double finds(const Ship& place) const;
    /// And the last of these ships, but for any that is `lifted`.
    [[nodiscard]] double finds_all(std::span<const Ship> ships,
                                   std::optional<Ship> lifted = std::nullopt) const;
    /// The shots into `ring` that a ship found by that shot would have spared.
    [[nodiscard]] int spared(const CellSet& ring, double found) const;

private:
    /// For a cell that was not fired at: when it was proven to be water, or the end of the game.
    Grid<float> times_;
    CellSet fired_;
    CellSet misses_;
    /// The cells that a miss under miss=near has cleared; it would have told of a ship there.
    CellSet heard_;
    double end_ = 0;
    double unmarked_ = 0;
};

}  // namespace seabattle::attack
