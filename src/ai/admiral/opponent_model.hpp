#pragma once

#include "ai/admiral/hypotheses.hpp"

namespace seabattle::ai {

/// The hypotheses that one opponent's own fleets, oldest first, suggest: that they keep the habits
/// those show, whatever they are, or that they use one of them again.
Hypotheses opponent_model(std::span<const Fleet> fleets, BoardSize size,
                          std::span<const Placement> base_rates);

}  // namespace seabattle::ai
