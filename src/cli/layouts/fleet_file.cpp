#include "cli/layouts/fleet_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/layouts/reading.hpp"

namespace seabattle::cli {
namespace {

constexpr std::size_t kMaxFleetMegabytes = 1;
constexpr std::size_t kMaxFleetListMegabytes = 16;

template <typename Parse>
auto read_with(Parse parse, const std::string& name, std::istream& standard_input,
               std::size_t max_megabytes, const Rules& rules) {
    try {
        return parse(read_input(name, standard_input, max_megabytes), rules);
    } catch (const BadInput& error) {
        throw BadInput((name == "-" ? "standard input" : name) + ": " + error.what());
    }
}

/// As a program is read: every bracket ends a line, and within brackets nothing else does.
std::vector<Line> cut_at_brackets(const std::vector<Line>& lines) {
    std::vector<Line> groups;
    int depth = 0;
    for (const Line& line : lines) {
        groups.resize(groups.size() + (depth > 0 ? 0 : 1), {line.number});
        for (const char next : line.text + ' ') {
            const bool opens = next == '[' || next == '{' || (next == '(' && depth > 0);
            if (opens || next == ']' || next == '}' || (next == ')' && depth > 0)) {
                depth += opens ? 1 : -1;
                groups.push_back({line.number});
            } else {
                groups.back().text += next;
            }
        }
    }
    std::erase_if(groups, [](const Line& group) { return trimmed(group.text).empty(); });
    return groups;
}

}  // namespace

Fleet parse_fleet_file(std::string_view bytes, const Rules& rules) {
    std::vector<std::vector<Line>> texts(2);
    for_each_line(bytes, Hash::symbol, [&](const Line& line) { texts[0].push_back(line); });
    for_each_line(bytes, Hash::comment, [&](const Line& line) { texts[1].push_back(line); });
    texts.insert(texts.end(), {cut_at_brackets(texts[0]), cut_at_brackets(texts[1])});
    std::vector<Reading> readings{as_ship_list(texts[1], Prose::read, rules),
                                  as_ship_list(texts[1], Prose::skipped, rules),
                                  as_ship_list(texts[3], Prose::read, rules)};
    readings[2].support = std::min(readings[2].support, readings[0].support);
    for (const std::vector<Line>& lines : texts) {
        readings.push_back(as_grid(lines, Water::written, rules));
        readings.push_back(as_grid(lines, Water::blank, rules));
    }
    // The best supported reading that gives a fleet wins. If none does, the very best says why.
    std::erase_if(readings, [](const Reading& reading) { return reading.support == 0; });
    std::ranges::stable_sort(readings, std::greater{}, &Reading::support);
    std::optional<std::string> fault;
    for (const Reading& reading : readings) {
        try {
            return reading.fleet();
        } catch (const BadInput& error) {
            fault = fault || !reading.likely ? fault : error.what();
        }
    }
    throw BadInput(fmt::format(
        "{}. Write ships as A1-C1 D5, or one a line as A1 H 3, or {} rows such as {:.<{}}",
        fault.value_or("it is no grid of the board, and names no cell by a letter and a number"),
        rules.size.height, "XXX", rules.size.width));
}

std::vector<Fleet> parse_fleet_list(std::string_view bytes, const Rules& rules) {
    int title_lines_left = 100;
    std::vector<Fleet> fleets;
    for_each_line(bytes, Hash::comment, [&](const Line& line) {
        if (const Reading list = as_ship_list({&line, 1}, Prose::read, rules); list.support > 0) {
            fleets.push_back(list.fleet());
        } else if (!split(line.text, " ,;\t|[](){}").empty() &&
                   (!fleets.empty() || --title_lines_left < 0)) {
            line.refuse("{} is not a list of ships such as A1-A4 C1", in_quotes(line.text));
        }
    });
    if (fleets.empty()) {
        throw BadInput("it holds no fleet; give one a line, as ships such as A1-A4 C1");
    }
    return fleets;
}

Fleet read_fleet_file(const std::string& name, std::istream& standard_input, const Rules& rules) {
    return read_with(parse_fleet_file, name, standard_input, kMaxFleetMegabytes, rules);
}

std::vector<Fleet> read_fleet_list(const std::string& name, std::istream& standard_input,
                                   const Rules& rules) {
    return read_with(parse_fleet_list, name, standard_input, kMaxFleetListMegabytes, rules);
}

}  // namespace seabattle::cli
