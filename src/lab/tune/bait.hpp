#pragma once

#include <span>

#include "base/keywords.hpp"
#include "lab/tune/trials.hpp"

namespace seabattle::tune {

/// Opponents who know how Admiral learns, and try to profit by it over a series of games.
enum class Bait : std::uint8_t {
    turns,    ///< the tricks in turn, each time in another symmetry
    dropped,  ///< ten games on the left of the board, then the tricks
    timed,    ///< uniform fleets, but a trick against greedy play whenever Admiral is greedy
    herding,  ///< shots in reading order, but a sleuth for greedy fleets whenever Admiral is greedy
};

inline constexpr Keywords<Bait, 4> kBaitWords{"a bait", {"turns", "dropped", "timed", "herding"}};

/// The mean shots a game, over series of 40: Admiral's, or for herding the opponent's. `tricks` are
/// those against its guarded play.
Estimate shots_under(Bait bait, std::span<const Fleet> tricks, const Trial& trial);

}  // namespace seabattle::tune
