#pragma once

#include <functional>
#include <optional>

#include "store/players.hpp"
#include "ui/scene/scene.hpp"

// The player's favourite fleets, as a row of small boards.
namespace seabattle::ui {

/// The button that keeps this fleet among the favourites, or drops it if it is one.
Control favourite_button(Ambient& ambient, store::Players& household, const Rules& rules,
                         const std::optional<Fleet>& fleet);

/// With room for as many as may be kept.
lay::Node favourite_fleets(const Ambient& ambient, store::Players& household, const Rules& rules,
                           const std::optional<Fleet>& current,
                           const std::function<void(const Fleet&)>& place);

}  // namespace seabattle::ui
