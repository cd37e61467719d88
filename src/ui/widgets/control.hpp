#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/draw/frame.hpp"
#include "ui/input.hpp"

namespace seabattle::ui {

class Effects;

using Action = std::function<void(Effects&)>;

/// Something to click or to reach by keyboard. A scene declares its controls anew from its state
/// after every change, so they hold no state of their own.
struct Control {
    enum class Kind : std::uint8_t {
        button,   ///< label and icon, either optional; uses `press`
        primary,  ///< the button that Enter presses, unless another has the focus
        option,   ///< one of a row or list, maybe `selected`; the scene may draw inside it
        choice,   ///< label and value between two arrows; uses `step`
        slider,   ///< label and `share`; uses `step` and `slide`
    };

    /// Stable and in English: it keeps the focus, and tests find the control by it.
    std::string id;
    Box box;
    Kind kind = Kind::button;
    std::string label;
    std::string icon;
    /// Shown under the control while the pointer or the focus is on it.
    std::string tip;
    std::string value;
    float share = 0;
    bool selected = false;
    bool enabled = true;
    std::optional<Key> shortcut;
    Action press;
    /// Called with -1 or +1.
    std::function<void(int)> step;
    /// Called with a share from 0 to 1.
    std::function<void(float)> slide;

    /// Where a choice shows its value, and a slider its track.
    [[nodiscard]] Box value_box() const {
        constexpr float kValueShare = 0.52F;
        return label.empty() ? box : box.right_part(box.w * kValueShare);
    }
    [[nodiscard]] Box track() const { return value_box().inset(0.5F, 0); }
};

using Controls = std::vector<Control>;

struct ControlState {
    bool hovered = false;
    bool focused = false;
    bool held = false;
};

void draw_control(Frame& frame, const Control& control, ControlState state);
void draw_tip(Frame& frame, const Control& control);

/// The value `delta` places on from `current` in `values`, going round at the ends.
template <typename Values, typename Value>
auto cycled(const Values& values, const Value& current, int delta) {
    const auto count = std::ssize(values);
    auto index = count - 1;
    while (index > 0 && !(*std::next(std::begin(values), index) == current)) {
        --index;
    }
    return *std::next(std::begin(values), (index + delta + count) % count);
}

}  // namespace seabattle::ui
