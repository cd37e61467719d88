#include "ui/kit/widgets/panel.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace seabattle::ui {
namespace {

void step_control(const Control& control, int delta, Effects& effects) {
    effects.play(Sound::click);
    control.step(delta);
}

void activate_control(const Control& control, Effects& effects) {
    if (control.press) {
        effects.play(Sound::click);
        control.press(effects);
    } else if (control.step) {
        step_control(control, 1, effects);
    }
}

bool is_button(const Control& control) {
    return control.kind == Control::Kind::button || control.kind == Control::Kind::primary;
}

/// The scene draws it, and follows the pointer over it.
bool is_area(const Control& control) {
    return control.kind == Control::Kind::board || control.kind == Control::Kind::field;
}

/// What a long press tells of a control: its tip, or the name that a bare icon does not show.
std::string explanation_of(const Control& control) {
    return control.tip.empty() && is_button(control) && control.label.empty() ? control.name
                                                                              : control.tip;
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
        return control.enabled && !is_area(control) &&
               (control.step ? control.value_box() : control.box).contains(point);
    });
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Panel::primary() const {
    const auto found = std::ranges::find(controls_, Control::Kind::primary, &Control::kind);
    return found != controls_.end() && found->enabled ? &*found : nullptr;
}

const Control* Panel::home() const {
    const auto found = std::ranges::find_if(
        controls_, [](const Control& control) { return control.enabled && control.obey; });
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Panel::focus() const {
    return focused_.empty() ? home() : find(focused_);
}

const Control* Panel::field() const {
    const auto found = std::ranges::find(controls_, Control::Kind::field, &Control::kind);
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Panel::typed_on() const {
    const auto other = std::ranges::find_if(controls_, [](const Control& control) {
        return control.type || (control.cells && control.cells->typed_freely);
    });
    return field() != nullptr || other == controls_.end() ? field() : &*other;
}

void Panel::focus_on(const std::string& id) {
    if (const Control* const control = find(id)) {
        focused_ = is_area(*control) ? "" : id;
    }
}

void Panel::activate(const std::string& id, Effects& effects) {
    focus_on(id);
    if (const Control* const control = find(id)) {
        activate_control(*control, effects);
    }
}

void Panel::step(const std::string& id, int delta, Effects& effects) {
    if (const Control* const control = find(id); control != nullptr && control->step) {
        step_control(*control, delta < 0 ? -1 : 1, effects);
    }
}

bool Panel::follow(const Pointer& pointer, Effects& effects) {
    return pointer.finger ? follow_finger(pointer, effects) : follow_any(pointer, effects);
}

bool Panel::follow_finger(const Pointer& pointer, Effects& effects) {
    const Control* const held = find(held_);
    if (pointer.kind == Pointer::Kind::pressed) {
        explained_.clear();
    } else if (held != nullptr && pointer.kind == Pointer::Kind::held &&
               !explanation_of(*held).empty()) {
        explained_ = std::exchange(held_, {});
    } else if (held != nullptr && pointer.kind == Pointer::Kind::cancelled && held->slide) {
        held->slide(share_before_);
    }
    const bool used = follow_any(pointer, effects);
    // A finger hovers over nothing but what it holds.
    if (hovered() != find(held_)) {
        pointer_.reset();
    }
    return used;
}

bool Panel::follow_any(const Pointer& pointer, Effects& effects) {
    switch (pointer.kind) {
        case Pointer::Kind::moved: return move_pointer(pointer.at);
        case Pointer::Kind::pressed: return press(pointer.at);
        case Pointer::Kind::released: return release(pointer.at, effects);
        case Pointer::Kind::cancelled: held_.clear(); break;
        case Pointer::Kind::held: break;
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

bool Panel::press(Point point) {
    focused_.clear();
    held_.clear();
    const Control* const control = at(point);
    if (control == nullptr) {
        return false;
    }
    held_ = control->id;
    last_pressed_ = control->id;
    share_before_ = control->share;
    move_pointer(point);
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
        step_control(*held, point.x < value.x + value.w / 3 ? -1 : 1, effects);
    } else if (held == at(point)) {
        activate_control(*held, effects);
    }
    return true;
}

bool Panel::obey(Command command, Effects& effects) {
    if (focused_.empty() && home() != nullptr && home()->obey(command, effects)) {
        return true;
    }
    if (command == Command::next || command == Command::previous) {
        tab(command == Command::next ? 1 : -1);
    } else if (command == Command::back && home() != nullptr && !focused_.empty()) {
        focused_.clear();
    } else if (const std::optional<Step> heading = step_of(command)) {
        if (!focused_.empty() || home() == nullptr) {
            move_focus(*heading, effects);
        }
    } else if ((command == Command::more || command == Command::less) && hovered() != nullptr &&
               hovered()->step) {
        step_control(*hovered(), command == Command::more ? 1 : -1, effects);
    } else {
        // What no control has a use for still reaches the board or the field.
        return activate_by(command, effects) ||
               (!focused_.empty() && home() != nullptr && home()->obey(command, effects));
    }
    return true;
}

bool Panel::activate_by(Command command, Effects& effects) {
    const Control* const focused = find(focused_);
    const auto bound = std::ranges::find(controls_, std::optional{command}, &Control::shortcut);
    const Control* target = bound == controls_.end() ? nullptr : find(bound->id);
    if (command == Command::select && focused != nullptr) {
        target = focused;
    } else if (command == Command::confirm) {
        const bool settles =
            focused != nullptr && focused->press && (is_button(*focused) || !focused->selected);
        target = settles || primary() == nullptr ? focused : primary();
    }
    if (target != nullptr) {
        activate_control(*target, effects);
    }
    return target != nullptr;
}

void Panel::move_focus(Step heading, Effects& effects) {
    const Control* from = find(focused_);
    if (from != nullptr && from->step && heading.cols != 0) {
        step_control(*from, heading.cols, effects);
        return;
    }
    from = from == nullptr ? primary() : from;
    if (from == nullptr) {
        tab(1);
        return;
    }
    const Control* nearest = from;
    float shortest = std::numeric_limits<float>::infinity();
    for (const Control& control : controls_) {
        // Entering a row of options, the focus lands on the chosen one.
        const float distance =
            detour(from->box, control.box, heading) - (control.selected ? 0.1F : 0);
        if (control.enabled && !is_area(control) && distance < shortest) {
            nearest = &control;
            shortest = distance;
        }
    }
    focused_ = nearest->id;
}

void Panel::tab(int direction) {
    std::vector<std::string> stops;
    if (home() != nullptr || focused_.empty()) {
        stops.emplace_back();
    }
    for (const Control& control : controls_) {
        if (control.enabled && !is_area(control)) {
            stops.push_back(control.id);
        }
    }
    focused_ = cycled(stops, focused_, direction);
}

void Panel::draw(Frame& frame, bool options) const {
    const Control* const under_pointer = hovered();
    for (const Control& control : controls_) {
        if ((control.kind == Control::Kind::option) == options) {
            draw_control(frame, control,
                         {.hovered = &control == under_pointer,
                          .focused = control.id == focused_,
                          .held = &control == under_pointer && control.id == held_});
        }
    }
}

void Panel::draw_over(Frame& frame, const Strings& strings, Device device) const {
    draw(frame, false);
    const Control* attended = focused_.empty() ? hovered() : find(focused_);
    if (device == Device::touch) {
        attended = find(explained_);
    } else if (device == Device::gamepad && field() != nullptr && focus() == field()) {
        draw_tip(frame, field()->box,
                 with_shortcut(strings, strings.tr("Pick letters"), Command::pick_letters, device));
        return;
    } else if (attended != nullptr && (attended->tip.empty() || attended->id == last_pressed_)) {
        return;
    }
    if (attended != nullptr) {
        const std::string tip = explanation_of(*attended);
        const std::optional<Command> shortcut = attended->shortcut;
        draw_tip(frame, attended->box,
                 shortcut ? with_shortcut(strings, tip, *shortcut, device) : tip);
    }
}

}  // namespace seabattle::ui
