#pragma once

#include <span>

#include "cli/layouts/text_file.hpp"
#include "rules/fleet.hpp"

namespace seabattle::cli {

/// Whether the line lists ships, rather than being a title.
bool begins_ship_list(const Line& line);

/// There must be a line. Names and numbers among the ships, and lines after them, are passed over.
Fleet parse_ship_list(std::span<const Line> lines, const Rules& rules);

}  // namespace seabattle::cli
