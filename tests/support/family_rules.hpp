#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rules_notation.hpp"

namespace seabattle::testing {

/// Every rule at once, on boards of two sizes.
inline constexpr std::string_view kEveryRule =
    "size=8x7 fleet=4,3,2,1 miss=near ships=bent land=D4-E4,H1 mines=2 ownsize=7x8 ownfleet=3,3,1";

/// The same, with weapons.
inline constexpr std::string_view kEveryRuleArmed =
    "size=8x7 fleet=4,3,2,1 miss=near ships=bent land=D4-E4,H1 mines=2 ownsize=7x8 ownfleet=3,3,1 "
    "arms=yes";

/// Weapons alone, and with each rule that they go with.
inline std::vector<std::string> armed_pairings() {
    std::vector<std::string> pairings;
    for (const char* const rule :
         {"", "miss=near", "ships=bent", "land=C3,A1-B1", "mines=2", "touch=corners", "touch=free",
          "touch=free sunk=length", "turn=one"}) {
        pairings.push_back(std::string{rule} + " arms=yes");
    }
    return pairings;
}

/// Each family rule alone, with each other one, and with each other way to touch, sink and take
/// turns.
inline std::vector<std::string> rule_pairings() {
    constexpr std::array kFamily{"miss=near", "ships=bent", "land=C3,A1-B1", "mines=2"};
    constexpr std::array kOlder{"",
                                "touch=corners",
                                "touch=free",
                                "sunk=length",
                                "sunk=silent",
                                "touch=free sunk=length",
                                "turn=salvo"};
    std::vector<std::string> pairings{"miss=near ships=bent land=C3 mines=1"};
    for (std::size_t first = 0; first < kFamily.size(); ++first) {
        const std::string rule = std::string{kFamily.at(first)} + ' ';
        for (std::size_t second = 0; second < first; ++second) {
            pairings.push_back(rule + kFamily.at(second));
        }
        for (const char* const older : kOlder) {
            pairings.push_back(rule + older);
        }
    }
    std::ranges::copy(armed_pairings(), std::back_inserter(pairings));
    return pairings;
}

}  // namespace seabattle::testing
