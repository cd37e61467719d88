#pragma once

#include <functional>
#include <optional>

#include "ui/scene/scene.hpp"

// The player's favourite fleets, as a row of small boards.
namespace seabattle::ui {

/// The button that keeps this fleet among the favourites, or drops it if it is one.
Control favourite_button(Session& session, const Box& box, const Rules& rules,
                         const std::optional<Fleet>& fleet);

void add_favourite_options(Controls& controls, const Session& session, const Box& row,
                           const Rules& rules, const std::optional<Fleet>& current,
                           const std::function<void(const Fleet&)>& place);

void draw_favourites(Frame& frame, const Session& session, const Box& row, const Rules& rules);

}  // namespace seabattle::ui
