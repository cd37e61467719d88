#pragma once

#include <string>
#include <string_view>

#include "base/keywords.hpp"
#include "rules/rules.hpp"

namespace seabattle {

inline constexpr Keywords<Touch, 3> kTouchWords{"touch", {"none", "corners", "free"}};
inline constexpr Keywords<Sinking, 3> kSinkingWords{"sunk", {"cells", "length", "silent"}};
inline constexpr Keywords<Turn, 3> kTurnWords{"turn", {"again", "one", "salvo"}};

inline constexpr Keywords<Miss, 2> kMissWords{"miss", {"plain", "near"}};
inline constexpr Keywords<Hull, 2> kHullWords{"ships", {"straight", "bent"}};

/// Five keys always, and the others only if they are used, since old seals hash this text:
/// "size=10x10 fleet=4,3,3,2,2,2,1,1,1,1 touch=none sunk=cells turn=again".
std::string to_string(const Rules& rules);

/// A preset's name, or KEY=VALUE words that change the classic rules. Throws BadInput for rules
/// past the limits, and for a fleet that does not fit its board.
Rules parse_rules(std::string_view text);

/// As parse_rules(), with no search for a way to place the fleet. It is for stored games, whose own
/// fleets show that they fit, and which must open whatever a later search makes of them.
Rules parse_played_rules(std::string_view text);

}  // namespace seabattle
