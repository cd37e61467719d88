#pragma once

#include <string>

#include "career/special_rules.hpp"
#include "game/starter.hpp"
#include "rules/rules.hpp"
#include "ui/kit/text/strings.hpp"

// The rules in the player's language.
namespace seabattle::ui {

/// A preset's name, or a word for rules of the player's own; and whether there is a handicap.
std::string name_of(const Strings& strings, const Rules& rules);
/// One sentence on a preset, or the board and the size of the fleet for other rules.
std::string summary_of(const Strings& strings, const Rules& rules);
/// Every rule, in a short paragraph.
std::string description_of(const Strings& strings, const Rules& rules);

/// The same without `near`, bent ships, land and mines, for a page that explains those apart.
std::string basics_of(const Strings& strings, const Rules& rules);
/// One line on the special rules that are not among those `met`. Empty if there are none.
std::string what_is_new(const Strings& strings, const Rules& rules,
                        const career::SpecialRules& met);

std::string name_of(const Strings& strings, game::Starter starter);
std::string name_of(const Strings& strings, Miss miss);
std::string name_of(const Strings& strings, Hull hull);
std::string name_of(const Strings& strings, Touch touch);
std::string name_of(const Strings& strings, Sinking sinking);
std::string name_of(const Strings& strings, Turn turn);

std::string description_of(const Strings& strings, Touch touch);

/// "10 ships on 10×10".
std::string sea_of(const Strings& strings, const Rules& rules);

}  // namespace seabattle::ui
