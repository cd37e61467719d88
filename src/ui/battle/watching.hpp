#pragma once

#include <optional>

#include "ui/kit/layout/node.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Pause, step and speed for someone who only watches.
class Watching {
public:
    explicit Watching(Pace pace) : pace_(pace) {}

    /// `hurry` ends the animation in progress.
    lay::Node toolbar(const Ambient& ambient, const Action& hurry);

    [[nodiscard]] bool allows_move() const { return moves_allowed_ != 0; }
    void count_move();
    /// It is this battle's alone.
    [[nodiscard]] Pace pace() const { return pace_; }

private:
    Pace pace_;
    /// Empty while the battle runs freely.
    std::optional<int> moves_allowed_;
};

}  // namespace seabattle::ui
