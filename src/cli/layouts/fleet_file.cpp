#include "cli/layouts/fleet_file.hpp"

#include <algorithm>

#include "cli/layouts/grid.hpp"
#include "cli/layouts/grid_ships.hpp"
#include "cli/layouts/ship_list.hpp"
#include "rules/bad_input.hpp"

namespace seabattle::cli {
namespace {

constexpr std::size_t kMaxFleetMegabytes = 1;
constexpr std::size_t kMaxLayoutsMegabytes = 16;

template <typename Read>
auto naming_the_file(const std::string& name, Read read) {
    try {
        return read();
    } catch (const BadInput& error) {
        throw BadInput((name == "-" ? "standard input" : name) + ": " + error.what());
    }
}

}  // namespace

Fleet parse_fleet_file(std::string_view bytes, const Rules& rules) {
    const std::vector<Line> lines = plain_lines(bytes);
    const auto rows = std::ranges::count_if(lines, holds_grid_cells);
    if (rows > std::ranges::count_if(lines, begins_ship_list)) {
        return fleet_in_grid(parse_grid(lines, rules.size), rules);
    }
    const auto first = std::ranges::find_if(lines, begins_ship_list);
    if (first == lines.end()) {
        throw BadInput("it holds neither a grid of 1 and 0 nor a list of ships such as A1-A4 C1");
    }
    return parse_ship_list({first, lines.end()}, rules);
}

std::vector<Fleet> parse_layouts(std::string_view bytes, const Rules& rules) {
    const std::vector<Line> lines = plain_lines(bytes);
    std::vector<Fleet> fleets;
    for (auto line = std::ranges::find_if(lines, begins_ship_list); line != lines.end(); ++line) {
        if (!words_of(line->text).empty()) {
            fleets.push_back(parse_ship_list({line, 1}, rules));
        }
    }
    if (fleets.empty()) {
        throw BadInput("it holds no fleet; give one a line, as ships such as A1-A4 C1");
    }
    return fleets;
}

Fleet read_fleet_file(const std::string& name, std::istream& standard_input, const Rules& rules) {
    return naming_the_file(name, [&] {
        return parse_fleet_file(read_input(name, standard_input, kMaxFleetMegabytes), rules);
    });
}

std::vector<Fleet> read_layouts(const std::string& name, std::istream& standard_input,
                                const Rules& rules) {
    return naming_the_file(name, [&] {
        return parse_layouts(read_input(name, standard_input, kMaxLayoutsMegabytes), rules);
    });
}

}  // namespace seabattle::cli
