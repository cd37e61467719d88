#pragma once

#include "game/event.hpp"
#include "review/grading.hpp"

// Hints and grades for one who has weapons.
namespace seabattle::review {

/// The strike that Admiral would make now, but for its dice. Empty if it would fire a plain shot.
std::optional<Strike> strike_to_make(const Observation& seen, const Assessment& assessment,
                                     const Arms& arms);

/// As judge() does for cells. A strike has one judgement, and a plain shot is also weighed against
/// the weapons that were at hand.
std::vector<Judgement> judge_call(const Observation& seen, const Assessment& assessment,
                                  const Arms& arms, const Called& call);

}  // namespace seabattle::review
