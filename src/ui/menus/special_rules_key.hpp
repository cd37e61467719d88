#pragma once

#include "rules/rules.hpp"
#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {

/// Each mark that `near`, bent ships, land and mines bring to a board, with its rule beside it.
/// Nothing, if the rules have none of them.
lay::Node special_rules_key(const Strings& strings, const Rules& rules, Lettering lettering);

}  // namespace seabattle::ui
