#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

#include "ui/kit/input/command.hpp"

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

/// Whether a TextEntered may follow it.
constexpr bool writes(Key key) {
    return key == Key::space || key > Key::paste;
}

enum class MouseButton : std::uint8_t { left, right };

/// Named as on an Xbox pad.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    view,
    start,
    left_shoulder,
    right_shoulder,
    left_trigger,
    right_trigger,
    left,
    right,
    up,
    down,
};

/// The left stick's two, and the triggers.
enum class PadAxis : std::uint8_t { across, down, left_trigger, right_trigger };

struct PointerMoved {
    Point at;
};
struct PointerPressed {
    Point at;
    MouseButton button = MouseButton::left;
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
struct Touched {
    /// Never `held`: the stage times that itself.
    Pointer::Kind kind = Pointer::Kind::pressed;
    Point at;
    std::int64_t finger = 0;
};
struct PadPressed {
    PadButton button = PadButton::a;
};
struct PadReleased {
    PadButton button = PadButton::a;
};
struct PadTilted {
    PadAxis axis = PadAxis::across;
    /// From -1 to 1.
    float tilt = 0;
};
/// Typed or pasted, as UTF-8.
struct TextEntered {
    std::string text;
};
/// What an input method is putting together, and has not entered yet.
struct TextComposed {
    std::string text;
};
/// The window lost the keyboard, so a release may never come. It cancels a touch too.
struct FocusLost {};
/// The player chose a file, or dropped one on the window.
struct FileOpened {
    std::filesystem::path file;
};

/// The player chose where to save a file.
struct PlaceChosen {
    std::filesystem::path file;
};

using Input = std::variant<PointerMoved, PointerPressed, PointerReleased, WheelTurned, KeyPressed,
                           TextEntered, TextComposed, FocusLost, FileOpened, PlaceChosen, Touched,
                           PadPressed, PadReleased, PadTilted>;

}  // namespace seabattle::ui
