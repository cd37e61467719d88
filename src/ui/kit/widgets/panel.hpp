#pragma once

#include <optional>
#include <string>

#include "ui/kit/input/bindings.hpp"
#include "ui/kit/widgets/control.hpp"

namespace seabattle::ui {

/// Works a scene's controls: remembers hover, press and focus, and runs their actions.
class Panel {
public:
    void show(Controls controls);
    [[nodiscard]] const Controls& controls() const { return controls_; }
    /// The control that commands go to first, if any does.
    [[nodiscard]] const Control* focus() const;

    /// Each does nothing unless there is such a control, and it is enabled.
    void focus_on(const std::string& id);
    void activate(const std::string& id, Effects& effects);
    void step(const std::string& id, int delta, Effects& effects);

    /// Each is true if it had a use for the input.
    bool obey(Command command, Effects& effects);
    bool follow(const Pointer& pointer, Effects& effects);
    /// The text goes to the scene's field, wherever the focus is.
    [[nodiscard]] const Control* field() const;
    /// That field, or else a choice that takes text, or a board whose cells can be typed freely.
    [[nodiscard]] const Control* typed_on() const;

    /// Puts the pointer where it already is, for a panel that has just come to the top.
    void point_at(std::optional<Point> pointer) { pointer_ = pointer; }

    /// Options lie under what the scene draws, and the other controls over it.
    void draw_under(Frame& frame) const { draw(frame, true); }
    void draw_over(Frame& frame, const Strings& strings, Device device) const;

private:
    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const Control* at(Point point) const;
    [[nodiscard]] const Control* hovered() const { return pointer_ ? at(*pointer_) : nullptr; }
    [[nodiscard]] const Control* primary() const;
    /// See Control::obey.
    [[nodiscard]] const Control* home() const;
    void draw(Frame& frame, bool options) const;

    bool follow_finger(const Pointer& pointer, Effects& effects);
    bool follow_any(const Pointer& pointer, Effects& effects);
    bool move_pointer(Point point);
    bool press(Point point);
    bool release(Point point, Effects& effects);
    bool activate_by(Command command, Effects& effects);
    void move_focus(Step heading, Effects& effects);
    void tab(int direction);

    Controls controls_;
    std::optional<Point> pointer_;
    std::string held_;
    /// Of the slider that is held, as it was before.
    float share_before_ = 0;
    /// A long press has asked for its tip, which stays until the next touch.
    std::string explained_;
    /// Its tip stays hidden until the pointer has left it.
    std::string last_pressed_;
    /// Empty while the focus is at home, or nowhere.
    std::string focused_;
};

}  // namespace seabattle::ui
