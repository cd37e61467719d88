#include "ui/widgets/panel.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "ui/effects.hpp"
#include "ui/steering.hpp"

namespace seabattle::ui {
namespace {

void step(const Control& control, int delta, Effects& effects) {
    effects.play(Sound::click);
    control.step(delta);
}

void activate(const Control& control, Effects& effects) {
    if (control.press) {
        effects.play(Sound::click);
        control.press(effects);
    } else if (control.step) {
        step(control, 1, effects);
    }
}

bool is_button(const Control& control) {
    return control.kind == Control::Kind::button || control.kind == Control::Kind::primary;
}

/// How far it is to `to` for someone heading this way; infinite if it lies behind.
float detour(const Box& from, const Box& to, Step heading) {
    const float gap_x = std::max({to.x - from.right(), from.x - to.right(), 0.0F});
    const float gap_y = std::max({to.y - from.bottom(), from.y - to.bottom(), 0.0F});
    const Point apart = to.centre() - from.centre();
    const bool across = heading.cols != 0;
    const float ahead =
        apart.x * static_cast<float>(heading.cols) + apart.y * static_cast<float>(heading.rows);
    if (ahead < (across ? from.w : from.h) / 2) {
        return std::numeric_limits<float>::infinity();
    }
    const float sideways = across ? gap_y : gap_x;
    return (across ? gap_x : gap_y) + 4 * sideways + std::abs(across ? apart.y : apart.x) / 100;
}

}  // namespace

void Panel::show(Controls controls) {
    controls_ = std::move(controls);
    if (find(focused_) == nullptr) {
        focused_.clear();
    }
}

const Control* Panel::find(const std::string& id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found != controls_.end() && found->enabled ? &*found : nullptr;
}

const Control* Panel::at(Point point) const {
    const auto found = std::ranges::find_if(controls_, [&](const Control& control) {
        return control.enabled &&
               (control.step ? control.value_box() : control.box).contains(point);
    });
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Panel::primary() const {
    const auto found = std::ranges::find(controls_, Control::Kind::primary, &Control::kind);
    return found != controls_.end() && found->enabled ? &*found : nullptr;
}

bool Panel::handle(const Input& input, bool scene_steers, Effects& effects) {
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        return move_pointer(moved->at);
    }
    if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        return press(*pressed);
    }
    if (const auto* const released = std::get_if<PointerReleased>(&input)) {
        return release(released->at, effects);
    }
    if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        return handle_key(key->key, scene_steers, effects);
    }
    if (const auto* const wheel = std::get_if<WheelTurned>(&input)) {
        if (const Control* const control = at(wheel->at); control != nullptr && control->step) {
            step(*control, wheel->notches > 0 ? 1 : -1, effects);
            return true;
        }
    }
    if (std::holds_alternative<FocusLost>(input)) {
        held_.clear();
    }
    return false;
}

bool Panel::move_pointer(Point point) {
    pointer_ = point;
    if (at(point) != find(last_pressed_)) {
        last_pressed_.clear();
    }
    const Control* const held = find(held_);
    if (held == nullptr || !held->slide) {
        return false;
    }
    held->slide(std::clamp((point.x - held->track().x) / held->track().w, 0.0F, 1.0F));
    return true;
}

bool Panel::press(const PointerPressed& pressed) {
    focused_.clear();
    const Control* const control = at(pressed.at);
    if (control == nullptr || pressed.button != MouseButton::left) {
        return false;
    }
    held_ = control->id;
    last_pressed_ = control->id;
    move_pointer(pressed.at);
    return true;
}

bool Panel::release(Point point, Effects& effects) {
    const Control* const held = find(std::exchange(held_, {}));
    if (held == nullptr) {
        return false;
    }
    if (held->slide) {
        effects.play(Sound::click);
    } else if (held == at(point) && held->step) {
        const Box value = held->value_box();
        step(*held, point.x < value.x + value.w / 3 ? -1 : 1, effects);
    } else if (held == at(point)) {
        activate(*held, effects);
    }
    return true;
}

bool Panel::handle_key(Key key, bool scene_steers, Effects& effects) {
    const Control* const focused = find(focused_);
    if (key == Key::tab || key == Key::back_tab) {
        tab(key == Key::tab ? 1 : -1, scene_steers);
        return true;
    }
    if (key == Key::escape && scene_steers && focused != nullptr) {
        focused_.clear();
        return true;
    }
    if (step_of(key) && (focused != nullptr || !scene_steers)) {
        handle_arrow(key, effects);
        return true;
    }
    const auto by_shortcut = std::ranges::find(controls_, std::optional{key}, &Control::shortcut);
    const Control* target = by_shortcut == controls_.end() ? nullptr : find(by_shortcut->id);
    if (key == Key::space && focused != nullptr) {
        target = focused;
    } else if (key == Key::enter) {
        const bool settles =
            focused != nullptr && focused->press && (is_button(*focused) || !focused->selected);
        target = settles || primary() == nullptr ? focused : primary();
    }
    if (target != nullptr) {
        activate(*target, effects);
    }
    return target != nullptr;
}

void Panel::handle_arrow(Key key, Effects& effects) {
    const Step heading = step_of(key).value_or(Step{});
    const Control* from = find(focused_);
    if (from != nullptr && from->step && heading.cols != 0) {
        step(*from, heading.cols, effects);
        return;
    }
    from = from == nullptr ? primary() : from;
    if (from == nullptr) {
        tab(1, false);
        return;
    }
    const Control* nearest = from;
    float shortest = std::numeric_limits<float>::infinity();
    for (const Control& control : controls_) {
        // Entering a row of options, the focus lands on the chosen one.
        const float distance =
            detour(from->box, control.box, heading) - (control.selected ? 0.1F : 0);
        if (control.enabled && distance < shortest) {
            nearest = &control;
            shortest = distance;
        }
    }
    focused_ = nearest->id;
}

void Panel::tab(int direction, bool scene_steers) {
    std::vector<std::string> stops;
    if (scene_steers || focused_.empty()) {
        stops.emplace_back();
    }
    for (const Control& control : controls_) {
        if (control.enabled) {
            stops.push_back(control.id);
        }
    }
    focused_ = cycled(stops, focused_, direction);
}

void Panel::draw(Frame& frame, bool options) const {
    const Control* const hovered = pointer_ ? at(*pointer_) : nullptr;
    for (const Control& control : controls_) {
        if ((control.kind == Control::Kind::option) == options) {
            draw_control(frame, control,
                         {.hovered = &control == hovered,
                          .focused = control.id == focused_,
                          .held = &control == hovered && control.id == held_});
        }
    }
    const Control* const attended = focused_.empty() ? hovered : find(focused_);
    if (!options && attended != nullptr && !attended->tip.empty() &&
        attended->id != last_pressed_) {
        draw_tip(frame, *attended);
    }
}

}  // namespace seabattle::ui
