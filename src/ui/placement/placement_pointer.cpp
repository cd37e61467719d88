#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/placement/placement_scene.hpp"

namespace seabattle::ui {

void PlacementScene::follow(const Pointer& pointer, Effects& effects) {
    if (pointer.finger) {
        follow_finger(pointer, effects);
    } else if (pointer.kind == Pointer::Kind::cancelled) {
        if (std::exchange(drag_start_, {})) {
            editor_.put_back();
        }
    } else if (pointer.kind == Pointer::Kind::pressed) {
        press(pointer.at, effects);
    } else {
        point_at(pointer.at);
        if (pointer.kind == Pointer::Kind::released) {
            release(pointer.at, effects);
        }
    }
}

void PlacementScene::point_at(Point point) {
    // A mouse that is only nudged leaves alone what the keys are drawing.
    if (!editor_.sketch()) {
        pointer_ = point;
        cursor_ = squares().cell_at(point);
    } else if (drag_start_) {
        lead_pen(point);
    }
}

void PlacementScene::lead_pen(Point point) {
    const BoardLayout board = squares();
    editor_.pen().lead_to((point - board.origin) * (1 / board.square));
    cursor_ = editor_.pen().tip();
}

void PlacementScene::begin_gesture(Point point) {
    complaint_.clear();
    if (editor_.sketch()) {
        editor_.free_hand();
    }
    cursor_ = squares().cell_at(point);
}

bool PlacementScene::pick_up_or_draw(Point point) {
    return pick_up(point) || (cursor_ && editor_.begin_sketch(*cursor_));
}

void PlacementScene::press(Point point, Effects& effects) {
    begin_gesture(point);
    pointer_ = point;
    if (editor_.held()) {
        drop(effects);
    } else if (pick_up_or_draw(point)) {
        drag_start_ = point;
        effects.play(Sound::click);
    }
}

void PlacementScene::release(Point point, Effects& effects) {
    constexpr float kClickSlack = 0.35F;
    const std::optional<Point> start = std::exchange(drag_start_, {});
    if (!start) {
        return;
    }
    // A click leaves the ship in the hand; only a drag or a stroke ends here.
    const bool dragged = std::hypot(point.x - start->x, point.y - start->y) > kClickSlack;
    if ((editor_.sketch() || (editor_.held() && dragged)) && !drop(effects)) {
        editor_.put_back();
    }
    point_at(point);
}

void PlacementScene::follow_finger(const Pointer& pointer, Effects& effects) {
    if (pointer.kind == Pointer::Kind::pressed) {
        begin_gesture(pointer.at);
        pointer_.reset();
        touch_ = Touch{.picked_up = !editor_.held() && pick_up_or_draw(pointer.at)};
    } else if (touch_ && pointer.kind == Pointer::Kind::moved) {
        touch_->dragging = true;
        if (editor_.sketch()) {
            lead_pen(pointer.at);
        } else {
            carry(pointer.at);
        }
    } else if (touch_ && pointer.kind != Pointer::Kind::held) {
        lift_finger(pointer, effects);
    }
}

void PlacementScene::lift_finger(const Pointer& pointer, Effects& effects) {
    const Touch touch = std::exchange(touch_, {}).value();
    const bool cancelled = pointer.kind == Pointer::Kind::cancelled;
    if (editor_.sketch() && touch.dragging) {
        lead_pen(pointer.at);
    }
    if (!cancelled && editor_.held() && !touch.dragging) {
        tap(pointer.at, touch.picked_up, effects);
    } else if (cancelled ? touch.picked_up : editor_.busy() && !drop(effects)) {
        editor_.put_back();
    }
    pointer_.reset();
    // A ship that a tap could not place stays in view there, with the reason.
    if (cancelled || !editor_.held() || touch.picked_up) {
        cursor_.reset();
    }
}

void PlacementScene::carry(Point finger) {
    if (!editor_.held()) {
        cursor_.reset();
        return;
    }
    // Half a fingertip on a phone. Every layout has this much room under its board.
    const float clearance = page().low() ? 1.6F : 1.2F;
    const BoardLayout board = squares();
    editor_.hold_from_below();
    Point ship = finger - Point{0, clearance + board.square};
    if (board.cell_at(finger)) {
        ship.y = std::max(ship.y, board.origin.y + board.square / 2);
    }
    point_at(ship);
}

void PlacementScene::tap(Point point, bool picked_up, Effects& effects) {
    const bool on_dock = place("dock").contains(point);
    if (picked_up && cursor_) {
        editor_.put_back();
        turn_last();
    } else if (cursor_) {
        drop(effects);
        return;
    } else if (!picked_up && on_dock) {
        editor_.rotate();
    } else if (!picked_up) {
        editor_.put_back();
    }
    effects.play(Sound::click);
}

}  // namespace seabattle::ui
