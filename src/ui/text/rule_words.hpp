#pragma once

#include <string>

#include "rules/rules.hpp"
#include "ui/kit/text/strings.hpp"

// The rules in the player's language.
namespace seabattle::ui {

/// A preset's name, or a word for rules of the player's own.
std::string name_of(const Strings& strings, const Rules& rules);
/// One sentence on a preset, or the board and the size of the fleet for other rules.
std::string summary_of(const Strings& strings, const Rules& rules);
/// Every rule, in a short paragraph.
std::string description_of(const Strings& strings, const Rules& rules);

std::string name_of(const Strings& strings, Touch touch);
std::string name_of(const Strings& strings, Sinking sinking);
std::string name_of(const Strings& strings, Turn turn);

std::string description_of(const Strings& strings, Touch touch);

}  // namespace seabattle::ui
