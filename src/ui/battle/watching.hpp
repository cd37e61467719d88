#pragma once

#include <optional>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Pause, step and speed for someone who only watches.
class Watching {
public:
    /// `hurry` ends the animation in progress.
    void add_controls(Controls& controls, Session& session, Box toolbar, const Action& hurry);

    [[nodiscard]] bool allows_move() const { return moves_allowed_ != 0; }
    void count_move();

private:
    /// Empty while the battle runs freely.
    std::optional<int> moves_allowed_;
};

}  // namespace seabattle::ui
