#pragma once

#include <optional>
#include <string>

#include "ui/widgets/control.hpp"

namespace seabattle::ui {

/// Works a scene's controls: remembers hover, press and keyboard focus, and runs their actions.
class Panel {
public:
    void show(Controls controls);
    [[nodiscard]] const Controls& controls() const { return controls_; }

    /// True if the input was used. With `scene_steers`, the arrows and Space belong to the scene
    /// until Tab brings the focus here.
    bool handle(const Input& input, bool scene_steers, Effects& effects);
    /// Puts the pointer where it already is, for a panel that has just come to the top.
    void point_at(std::optional<Point> pointer) { pointer_ = pointer; }

    /// Options lie under what the scene draws, and the other controls over it.
    void draw_under(Frame& frame) const { draw(frame, true); }
    void draw_over(Frame& frame) const { draw(frame, false); }

private:
    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const Control* at(Point point) const;
    [[nodiscard]] const Control* primary() const;
    void draw(Frame& frame, bool options) const;

    bool move_pointer(Point point);
    bool press(const PointerPressed& pressed);
    bool release(Point point, Effects& effects);
    bool handle_key(Key key, bool scene_steers, Effects& effects);
    void handle_arrow(Key key, Effects& effects);
    void tab(int direction, bool scene_steers);

    Controls controls_;
    std::optional<Point> pointer_;
    std::string held_;
    /// Its tip stays hidden until the pointer has left it.
    std::string last_pressed_;
    std::string focused_;
};

}  // namespace seabattle::ui
