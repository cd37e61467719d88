#pragma once

#include <optional>

#include "game/side.hpp"
#include "rules/observation.hpp"

namespace seabattle::game {

/// One board as someone at the table may see it.
struct BoardView {
    /// The answers that this board has given.
    Observation answers;
    /// Only if the viewer may know it.
    std::optional<Fleet> fleet;

    bool operator==(const BoardView&) const = default;
};

/// Both boards, each under its owner's side.
using View = BySide<BoardView>;

}  // namespace seabattle::game
