#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "rules/observation.hpp"

namespace seabattle {

/// Whether some legal fleet gives a list of answers.
enum class Possibility : std::uint8_t { possible, impossible, unknown };

/// Decides by dynamic programming over the cells in reading order. It is quick where backtracking
/// is slow, on a crowded board, and slow on an open one. Unknown if it needs more than
/// `max_states`, or if the fleet is much more varied than any preset's. It takes no notice of a
/// `near` or an echo.
Possibility sweep_for_fleet(const Observation& seen, std::optional<std::size_t> max_states);

}  // namespace seabattle
