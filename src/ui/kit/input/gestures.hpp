#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <variant>

#include "ui/kit/input/input.hpp"

// The input that takes time or memory to understand.
namespace seabattle::ui {

/// Makes a pointer of the first finger down, and ignores the others. A finger that only trembles
/// has not moved, and is released where it was pressed.
class TouchTracker {
public:
    std::optional<Pointer> take(const Touched& touched);
    /// Gives the long press, once it is due.
    std::optional<Pointer> advance(std::chrono::duration<float> elapsed);
    /// Whether a long press may still come.
    [[nodiscard]] bool timing() const { return touch_ && !touch_->moved && !touch_->held; }
    /// Nothing more comes of the finger that is down, if one is.
    std::optional<Pointer> cancel();

private:
    struct Touch {
        std::int64_t finger = 0;
        Point at;
        std::chrono::duration<float> age{};
        bool moved = false;
        bool held = false;
    };

    std::optional<Touch> touch_;
};

/// Knows the second half of a double click, tap or key press whose first half changed the scene. It
/// must not act on what the new scene has in that place.
class DoublePressGuard {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// To be given every input. True for a press that is to be dropped.
    bool drops(const Input& input, Time now);
    void note_scene_change(Time now);

private:
    /// What was pressed, of the things that choose.
    std::variant<std::monostate, Point, Key, PadButton> last_;
    /// When that gesture last did anything.
    Time time_;
    bool changed_scene_ = false;
};

/// Makes presses of a gamepad's stick and triggers, and repeats a direction while it is held.
class PadTracker {
public:
    /// The button that this input presses, if any.
    std::optional<PadButton> take(const Input& input);
    std::optional<PadButton> advance(std::chrono::duration<float> elapsed);
    [[nodiscard]] bool timing() const { return repeated_.has_value(); }

private:
    PadButton press(PadButton button);
    void release(PadButton button);
    std::optional<PadButton> tilt(const PadTilted& tilted);

    /// What each axis holds down.
    std::array<std::optional<PadButton>, 4> tilted_;
    std::optional<PadButton> repeated_;
    std::chrono::duration<float> until_repeat_{};
};

}  // namespace seabattle::ui
