#pragma once

#include <span>

#include "cli/layouts/text_file.hpp"
#include "rules/fleet.hpp"

namespace seabattle::cli {

/// Whether the line lists ships, rather than being a title.
bool begins_ship_list(const Line& line);

/// There must be a line. Each may begin with a label or a number, and words may follow the fleet.
Fleet parse_ship_list(std::span<const Line> lines, const Rules& rules);

}  // namespace seabattle::cli
