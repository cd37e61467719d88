#pragma once

#include "ai/admiral/hypotheses.hpp"

namespace seabattle::ai {

/// What is worth suspecting of a stranger: a taste for or against the border, one heading, or one
/// side of the board.
std::vector<Hypotheses> common_habits(const Rules& rules, std::span<const Placement> base_rates);

}  // namespace seabattle::ai
