#pragma once

#include <optional>

#include "ai/automaton.hpp"
#include "ai/level.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

struct StateDiagram {
    /// Empty for a program.
    std::optional<ai::Level> level;
    Rules rules;
    /// The state that is lit, and the one that the lit arrow comes from.
    std::optional<ai::State> present;
    std::optional<ai::State> before;
};

/// The three states in a row, with the condition on each arrow. It is silent to a screen reader.
lay::Node state_diagram(const Strings& strings, const StateDiagram& diagram);

}  // namespace seabattle::ui
