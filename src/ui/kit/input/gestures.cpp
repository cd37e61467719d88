#include "ui/kit/input/gestures.hpp"

#include <cmath>
#include <utility>

namespace seabattle::ui {
namespace {

constexpr float kTremble = 0.4F;
constexpr float kFingerWidth = 1.6F;
constexpr std::chrono::duration<float> kLongPress{0.5F};
constexpr std::chrono::duration<float> kFirstRepeat{0.4F};
constexpr std::chrono::duration<float> kNextRepeat{0.11F};
/// Apart, so that a stick that wavers between them presses only once.
constexpr float kPressingTilt = 0.6F;
constexpr float kReleasingTilt = 0.35F;

PadButton button_towards(const PadTilted& tilted) {
    switch (tilted.axis) {
        case PadAxis::across: return tilted.tilt < 0 ? PadButton::left : PadButton::right;
        case PadAxis::down: return tilted.tilt < 0 ? PadButton::up : PadButton::down;
        case PadAxis::left_trigger: return PadButton::left_trigger;
        case PadAxis::right_trigger: break;
    }
    return PadButton::right_trigger;
}

}  // namespace

std::optional<Pointer> TouchTracker::take(const Touched& touched) {
    using Kind = Pointer::Kind;
    if (touch_ && touch_->finger != touched.finger) {
        return std::nullopt;
    }
    if (touched.kind == Kind::pressed) {
        touch_ = Touch{touched.finger, touched.at};
    }
    if (!touch_) {
        return std::nullopt;
    }
    const Point apart = touched.at - touch_->at;
    touch_->moved = touch_->moved || std::hypot(apart.x, apart.y) > kTremble;
    if (touch_->moved) {
        touch_->at = touched.at;
    } else if (touched.kind == Kind::moved) {
        return std::nullopt;
    }
    const Pointer pointer{touched.kind, touch_->at, true};
    if (touched.kind == Kind::released || touched.kind == Kind::cancelled) {
        touch_.reset();
    }
    return pointer;
}

std::optional<Pointer> TouchTracker::advance(std::chrono::duration<float> elapsed) {
    if (!touch_ || !timing()) {
        return std::nullopt;
    }
    touch_->age += elapsed;
    touch_->held = touch_->age >= kLongPress;
    return touch_->held ? std::optional{Pointer{Pointer::Kind::held, touch_->at, true}}
                        : std::nullopt;
}

std::optional<Pointer> TouchTracker::cancel() {
    return touch_ ? take({Pointer::Kind::cancelled, touch_->at, touch_->finger}) : std::nullopt;
}

bool DoublePressGuard::drops(const Input& input, Time now) {
    const auto near_last = [this](Point at, float reach) {
        const auto* const before = std::get_if<Point>(&last_);
        const bool again =
            before != nullptr && std::hypot(at.x - before->x, at.y - before->y) < reach;
        last_ = at;
        return again;
    };
    const auto same_as_last = [this](auto pressed, bool chooses) {
        const auto* const before = std::get_if<decltype(pressed)>(&last_);
        const bool again = chooses && before != nullptr && *before == pressed;
        last_ = pressed;
        return again;
    };
    bool again = false;
    if (const auto* const click = std::get_if<PointerPressed>(&input)) {
        again = near_last(click->at, kTremble);
    } else if (const auto* const touch = std::get_if<Touched>(&input);
               touch != nullptr && touch->kind == Pointer::Kind::pressed) {
        again = near_last(touch->at, kFingerWidth);
    } else if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        again = same_as_last(key->key, key->key == Key::enter || key->key == Key::space);
    } else if (const auto* const pad = std::get_if<PadPressed>(&input)) {
        again = same_as_last(pad->button,
                             pad->button == PadButton::a || pad->button == PadButton::start);
    } else {
        return false;
    }
    // People do mean to press one key from scene to scene, but not so quickly.
    const std::chrono::milliseconds longest_gap{std::holds_alternative<Point>(last_) ? 400 : 250};
    changed_scene_ = changed_scene_ && again && now - time_ < longest_gap;
    time_ = now;
    return changed_scene_;
}

void DoublePressGuard::note_scene_change(Time now) {
    changed_scene_ = true;
    time_ = now;
}

std::optional<PadButton> PadTracker::take(const Input& input) {
    if (const auto* const pressed = std::get_if<PadPressed>(&input)) {
        return press(pressed->button);
    }
    if (const auto* const tilted = std::get_if<PadTilted>(&input)) {
        return tilt(*tilted);
    }
    if (const auto* const released = std::get_if<PadReleased>(&input)) {
        release(released->button);
    } else if (std::holds_alternative<FocusLost>(input)) {
        *this = {};
    }
    return std::nullopt;
}

std::optional<PadButton> PadTracker::advance(std::chrono::duration<float> elapsed) {
    until_repeat_ -= elapsed;
    if (until_repeat_.count() > 0) {
        return std::nullopt;
    }
    until_repeat_ = kNextRepeat;
    return repeated_;
}

PadButton PadTracker::press(PadButton button) {
    repeated_ = button >= PadButton::left ? std::optional{button} : std::nullopt;
    until_repeat_ = kFirstRepeat;
    return button;
}

void PadTracker::release(PadButton button) {
    if (repeated_ == button) {
        repeated_.reset();
    }
}

std::optional<PadButton> PadTracker::tilt(const PadTilted& tilted) {
    std::optional<PadButton>& held = tilted_.at(static_cast<std::size_t>(tilted.axis));
    const PadButton button = button_towards(tilted);
    if (held && (held != button || std::abs(tilted.tilt) < kReleasingTilt)) {
        release(*held);
        held.reset();
    }
    if (held || std::abs(tilted.tilt) < kPressingTilt) {
        return std::nullopt;
    }
    held = button;
    return press(button);
}

}  // namespace seabattle::ui
