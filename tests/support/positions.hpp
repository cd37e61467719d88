#pragma once

#include <string_view>

#include "base/text.hpp"
#include "rules/notation.hpp"
#include "rules/observation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::testing {

inline constexpr std::string_view kSomeFleet = "A1-D1 F1-H1 A3-A5 J1-J2 C3-D3 F3-F4 H4 C6 E7 J10";

inline Cell at(std::string_view name) {
    return parse_cell(name, kLargestBoard);
}

/// From names such as "A1 B2".
inline CellSet cells(std::string_view names) {
    CellSet set;
    for (const std::string_view name : split(names)) {
        set.insert(at(name));
    }
    return set;
}

/// From "C3 hit" or "C4 sunk C3-C4".
inline Shot shot(std::string_view text) {
    const std::string_view words = trimmed(text);
    const std::size_t gap = words.find(' ');
    return {at(words.substr(0, gap)), parse_answer(words.substr(gap), kLargestBoard)};
}

/// From rules as the protocol gives them, and shots such as "A1 miss, C3 hit".
inline Observation position(std::string_view rules, std::string_view shots) {
    Observation seen{parse_rules(rules)};
    for (const std::string_view text : split(shots, ",")) {
        seen.record(shot(text));
    }
    return seen;
}

}  // namespace seabattle::testing
