#pragma once

#include <vector>

#include "ai/processor.hpp"
#include "base/random.hpp"
#include "rules/observation.hpp"

namespace seabattle::ai {

/// How many fleets to sample. Counted in samples, not in time, so that a seed replays.
enum class Effort : int {};

/// A place where a ship may lie.
struct Placement {
    Ship ship;
    double chance = 0;
};

/// What the legal fleets that fit the answers have in common, each being as likely as any other.
/// Its mines are part of a fleet.
struct Census {
    /// How many there are: an estimate unless `exact`, and 0 if the samples found none.
    double fleets = 0;
    bool exact = false;
    /// Every place with a chance above 0, but for the Observation's wrecks.
    std::vector<Placement> placements;
    /// The ships barely fit, so the chances are noisier than the effort would suggest.
    bool crowded = false;

    /// The chance of a deck of these ships in each cell.
    [[nodiscard]] Grid<double> decks() const;
};

/// Counts exactly if that is about as quick as sampling. If no sample fits, the placements come
/// from a few fleets found by backtracking; if that fails too, there are none.
Census take_census(const Observation& seen, Effort effort, Random& random,
                   Instructions instructions = best_instructions());

/// For chances that are shown or graded: a crowded position on a board of usual size is counted
/// again, with several times the effort.
Census take_careful_census(const Observation& seen, Effort effort, Random& random);

}  // namespace seabattle::ai
