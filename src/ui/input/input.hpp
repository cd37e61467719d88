#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "ui/draw/geometry.hpp"

// What the devices send. Only the stage reads it; bindings.hpp turns it into commands.
namespace seabattle::ui {

/// Letters and digits are letter_key() values.
enum class Key : std::uint8_t {
    enter,
    escape,
    space,
    tab,
    back_tab,
    left,
    right,
    up,
    down,
    home,
    end,
    erase,
    erase_forward,
    paste,  ///< Ctrl+V
};

/// The key with this lower-case Latin letter or digit on it, whatever layout is active.
constexpr Key letter_key(char letter) {
    return static_cast<Key>(letter);
}

enum class MouseButton : std::uint8_t { left, right };

struct PointerMoved {
    Point at;
};
struct PointerPressed {
    Point at;
    MouseButton button = MouseButton::left;
    /// The second press of a double click.
    bool second = false;
};
/// Of the left button.
struct PointerReleased {
    Point at;
};
struct WheelTurned {
    Point at;
    /// Positive away from the player.
    int notches = 0;
};
struct KeyPressed {
    Key key = Key::enter;
};
/// Typed or pasted, as UTF-8.
struct TextEntered {
    std::string text;
};
/// What an input method is putting together, and has not entered yet.
struct TextComposed {
    std::string text;
};
/// The window lost the keyboard, so a release may never come.
struct FocusLost {};
/// The player chose a file, or dropped one on the window.
struct FileOpened {
    std::string text;
};

using Input = std::variant<PointerMoved, PointerPressed, PointerReleased, WheelTurned, KeyPressed,
                           TextEntered, TextComposed, FocusLost, FileOpened>;

}  // namespace seabattle::ui
