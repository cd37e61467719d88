#include <algorithm>
#include <utility>

#include "ui/battle/battle_scene.hpp"

namespace seabattle::ui {

void BattleScene::follow_finger(const Pointer& pointer, Effects& effects) {
    if (pointer.kind == Pointer::Kind::pressed) {
        gesture_ = Gesture::tap;
        complaint_.clear();
    } else if (gesture_ == Gesture::none) {
        return;
    }
    Aiming& aim = aims_[aimer()];
    const std::optional<Cell> cell = squares(other(aimer())).cell_at(pointer.at);
    aim.point_at(cell);
    if (pointer.kind == Pointer::Kind::moved) {
        gesture_ = Gesture::slide;
    } else if (pointer.kind == Pointer::Kind::held && cell && players_.local(aimer()) &&
               !std::holds_alternative<Answering>(mode_) && !aim.hand.held()) {
        gesture_ = Gesture::none;
        pencil(effects);
    } else if (pointer.kind == Pointer::Kind::cancelled) {
        gesture_ = Gesture::none;
    } else if (pointer.kind == Pointer::Kind::released) {
        // Only a clean tap confirms an aim, so a finger that slides onto it does not.
        const bool slid = std::exchange(gesture_, Gesture::none) == Gesture::slide;
        if (!slid || !cell ||
            (std::ranges::count(aim.picked(), *cell) == 0 && cell != aim.hand.laid())) {
            press(cell, !slid && squares(aimer()).cell_at(pointer.at), effects);
        }
    }
    if (gesture_ == Gesture::none) {
        aim.rest();
    }
}

}  // namespace seabattle::ui
