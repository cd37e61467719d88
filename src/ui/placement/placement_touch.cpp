#include <algorithm>
#include <utility>

#include "ui/placement/placement_scene.hpp"

namespace seabattle::ui {

void PlacementScene::follow_finger(const Pointer& pointer, Effects& effects) {
    if (pointer.kind == Pointer::Kind::pressed) {
        complaint_.clear();
        pointer_.reset();
        cursor_ = squares().cell_at(pointer.at);
        touch_ = Touch{.picked_up = !editor_.held() && pick_up(pointer.at)};
        return;
    }
    if (!touch_ || pointer.kind == Pointer::Kind::held) {
        return;
    }
    if (pointer.kind == Pointer::Kind::moved) {
        touch_->dragging = true;
        carry(pointer.at);
        return;
    }
    const Touch touch = std::exchange(touch_, {}).value();
    const bool cancelled = pointer.kind == Pointer::Kind::cancelled;
    if (!cancelled && editor_.held() && !touch.dragging) {
        tap(pointer.at, touch.picked_up, effects);
    } else if (cancelled ? touch.picked_up : editor_.held() && !drop(effects)) {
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
