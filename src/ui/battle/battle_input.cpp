#include <algorithm>
#include <utility>

#include "ui/battle/battle_scene.hpp"

namespace seabattle::ui {

bool BattleScene::needs_confirming() const {
    constexpr float kLeastSquare = 1.1F;
    return ambient().device == Device::touch ||
           (page().tall && squares(other(aimer())).square < kLeastSquare);
}

bool BattleScene::obey(Command command, Effects& effects) {
    if (command == Command::pause) {
        effects.report(pause());
    }
    return command == Command::pause;
}

void BattleScene::follow(const Pointer& pointer, Effects& effects) {
    if (auto* const naming = std::get_if<Naming>(&mode_)) {
        naming->follow(pointer, squares(naming->side()), effects);
        return;
    }
    if (pointer.finger) {
        follow_finger(pointer, effects);
        return;
    }
    for (const Side side : kBothSides) {
        const std::optional<Cell> cell = squares(other(side)).cell_at(pointer.at);
        if (cell != aims_[side].sight()) {
            complaint_.clear();
        }
        aims_[side].point_at(cell);
    }
    if (pointer.kind == Pointer::Kind::pressed) {
        press(aims_[aimer()].sight(), aims_[other(aimer())].sight().has_value(), effects);
    }
}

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

void BattleScene::press(std::optional<Cell> cell, bool on_own_board, Effects& effects) {
    if (on_own_board && !playback_.busy() && std::holds_alternative<OnTurn>(mode_)) {
        complain(tr("That is your own board. Fire at the other one."), effects);
    } else {
        trigger(cell, true, effects);
    }
}

void BattleScene::complain(std::string reason, Effects& effects) {
    effects.announce(reason);
    complaint_ = std::move(reason);
    // An aim that was being moved must not stay behind, ready to fire.
    if (Aiming& aim = aims_[aimer()];
        !aim.picked().empty() && std::ssize(aim.picked()) >= volley_size()) {
        aim.pick(aim.picked().back());
    }
}

bool BattleScene::steer(Command command, Effects& effects) {
    Aiming& aim = aims_[aimer()];
    if (const std::optional<Step> step = step_of(command)) {
        aim.move(*step);
        complaint_.clear();
    } else if (aim.hand.obey(command)) {
        tell_weapon(effects);
    } else if (command == Command::confirm || command == Command::select) {
        trigger(aim.reveal(), false, effects);
    } else if (command == Command::pencil) {
        pencil(effects);
    } else {
        return false;
    }
    return true;
}

void BattleScene::trigger(std::optional<Cell> cell, bool pressed, Effects& effects) {
    // A click always skips the animation. It fires too, but only if it was made on the person's
    // own turn: one that hurries the computer, or a friend's splash, must not spend a shot.
    const std::optional<FiredShot> landing = playback_.landing();
    const Side side = landing && players_.people_here() == 2 ? landing->shooter : shown_turn();
    const bool hurried = playback_.busy();
    playback_.skip(effects);
    update_mode(effects);
    complaint_.clear();
    const auto* const turn = std::get_if<OnTurn>(&mode_);
    if (!cell || turn == nullptr || turn->side != side) {
        return;
    }
    if (aims_[side].hand.held()) {
        lay_weapon(*cell, effects);
        return;
    }
    if (!blank_cells(side).contains(*cell)) {
        if (!hurried) {
            complain(why_not_at(*cell, side), effects);
            effects.play(Sound::refuse);
        }
        return;
    }
    Aiming& aim = aims_[side];
    const bool whole = std::ssize(aim.picked()) >= volley_size();
    if (whole && (cell == aim.picked().back() || !pressed)) {
        // The second press on a cell confirms it, and a key needs none.
        aim.pick(aim.picked().back());
    } else if (whole && std::ranges::count(aim.picked(), cell) == 0) {
        aim.pick(aim.picked().back());
        aim.pick(*cell);
        effects.play(Sound::pen);
        return;
    }
    aim.pick(*cell);
    if (std::ssize(aim.picked()) >= volley_size() && (whole || !pressed || !needs_confirming())) {
        fire();
    } else {
        if (!pressed) {
            aim.follow_hint(shown_to(side));
        }
        effects.play(Sound::pen);
    }
}

void BattleScene::fire() {
    const Side side = game().to_move();
    const Called call{aims_[side].take_volley(), ready_strike()};
    aims_[side].hand.put_away();
    if (table_->record().purpose == game::Purpose::practice) {
        aims_[side].assistant.grade(shown_to(side), arms_shown(side), call);
    }
    table_->submit(side, call);
    if (ambient().device == Device::touch) {
        aims_[side].rest();
    }
    mode_.emplace<Waiting>();
    if (!caught_up()) {
        show_next_volley();
    }
}

void BattleScene::pencil(Effects& effects) {
    const std::optional<Cell> cell = aims_[aimer()].sight();
    if (cell && !ended() && blank_cells(aimer()).contains(*cell)) {
        table_->toggle_note(aimer(), *cell);
        effects.announce(
            coordinates_of(other(aimer())).name(*cell) + ", " +
            (table_->notes(aimer()).contains(*cell) ? tr("pencilled") : tr("rubbed out")));
        effects.play(Sound::pen);
    }
}

}  // namespace seabattle::ui
