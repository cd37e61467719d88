#pragma once

#include "ai/admiral/trait.hpp"

namespace seabattle::ai {

/// The theories that one opponent's own fleets, oldest first, suggest: that they keep the habits
/// those show, whatever they are, or that they use one of them again.
Trait portrait_from(std::span<const Fleet> fleets, BoardSize size,
                    std::span<const Prospect> base_rates);

}  // namespace seabattle::ai
