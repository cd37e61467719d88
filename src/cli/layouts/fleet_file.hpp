#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "rules/fleet.hpp"

// Fleets as people type or export them. All throw BadInput with the line and the cause.
namespace seabattle::cli {

/// One fleet: a grid of water and decks, or a list of ships.
Fleet parse_fleet_file(std::string_view bytes, const Rules& rules);
/// One or more fleets, each a list of ships on one line.
std::vector<Fleet> parse_fleet_list(std::string_view bytes, const Rules& rules);

/// The same from a file, which an error names. "-" is standard input.
Fleet read_fleet_file(const std::string& name, std::istream& standard_input, const Rules& rules);
std::vector<Fleet> read_fleet_list(const std::string& name, std::istream& standard_input,
                                   const Rules& rules);

}  // namespace seabattle::cli
