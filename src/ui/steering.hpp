#pragma once

#include <algorithm>
#include <optional>

#include "rules/cell.hpp"
#include "ui/input.hpp"

namespace seabattle::ui {

/// Empty unless the key is an arrow.
constexpr std::optional<Step> step_of(Key key) {
    switch (key) {
        case Key::left: return Step{-1, 0};
        case Key::right: return Step{1, 0};
        case Key::up: return Step{0, -1};
        case Key::down: return Step{0, 1};
        default: return std::nullopt;
    }
}

/// The cell of the board that is nearest to this one.
constexpr Cell clamped(Cell cell, BoardSize size) {
    return {std::clamp(cell.col, 0, size.width - 1), std::clamp(cell.row, 0, size.height - 1)};
}

}  // namespace seabattle::ui
