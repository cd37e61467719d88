#pragma once

#include <cstdint>
#include <optional>

#include "base/cell.hpp"
#include "ui/kit/draw/geometry.hpp"

// What a player asks for, whatever the device. Scenes see only these.
namespace seabattle::ui {

enum class Command : std::uint8_t {
    confirm,  ///< the control with the focus, or else the main one
    select,   ///< only the control with the focus
    back,
    next,
    previous,
    left,
    right,
    up,
    down,
    first,
    last,
    more,  ///< of whatever is under the pointer
    less,
    erase,
    erase_forward,
    paste,
    rotate,
    draw,  ///< a ship, cell by cell
    pencil,
    hint,
    chances,
    undo,
    fire,
    step,
    figures,
    ships,
    first_choice,
    second_choice,
    third_choice,
    fourth_choice,
    fifth_choice,
    pause,
    type_cell,
    pick_letters,  ///< for a field, with no keyboard
    read_row,
    read_ships,
};

/// Empty unless the command is a direction.
constexpr std::optional<Step> step_of(Command command) {
    switch (command) {
        case Command::left: return Step{-1, 0};
        case Command::right: return Step{1, 0};
        case Command::up: return Step{0, -1};
        case Command::down: return Step{0, 1};
        default: return std::nullopt;
    }
}

/// A mouse with its main button, or a finger.
struct Pointer {
    enum class Kind : std::uint8_t {
        moved,
        pressed,
        held,  ///< a finger has rested where it was pressed
        released,
        cancelled,  ///< the release will never come
    };

    Kind kind = Kind::moved;
    Point at;
    /// A finger hides what is under it, and moves only while it is down.
    bool finger = false;
};

}  // namespace seabattle::ui
