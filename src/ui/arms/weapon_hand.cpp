#include "ui/arms/weapon_hand.hpp"

#include <algorithm>
#include <utility>

#include "ui/board/strike_drawing.hpp"

namespace seabattle::ui {

void WeaponHand::take(Weapon weapon) {
    held_ = held_ == weapon ? std::nullopt : std::optional{weapon};
    laid_.reset();
}

void WeaponHand::take(const Strike& strike) {
    held_ = strike.weapon;
    bearing_ = strike.bearing;
    laid_.reset();
}

void WeaponHand::put_away() {
    held_.reset();
    laid_.reset();
}

void WeaponHand::turn() {
    // A bomber drops the same bombs from either end.
    const bool across = bearing_ == Bearing::right || bearing_ == Bearing::left;
    if (held_ == Weapon::bomber) {
        bearing_ = across ? Bearing::down : Bearing::right;
    } else {
        bearing_ = static_cast<Bearing>((static_cast<std::size_t>(bearing_) + 1) %
                                        kBearingWords.words.size());
    }
}

bool WeaponHand::obey(Command command) {
    if (command == Command::rotate && can_turn()) {
        turn();
    } else if (command == Command::back && held_) {
        put_away();
    } else {
        return false;
    }
    return true;
}

Strike WeaponHand::over(Cell cell, BoardSize size) const {
    return strike_over(cell, held_.value(), bearing_, size);
}

bool WeaponHand::lay(Cell cell) {
    return std::exchange(laid_, cell) == cell;
}

std::optional<Strike> WeaponHand::ready(const Observation& seen) const {
    const auto strike = laid_ ? std::optional{over(*laid_, seen.rules().size)} : std::nullopt;
    return strike && has_a_target(seen, *strike) ? strike : std::nullopt;
}

void WeaponHand::draw(Frame& frame, const BoardLayout& board, const Observation& seen,
                      std::optional<Cell> sight) const {
    if (held_ && sight && sight != laid_) {
        draw_pattern(frame, board, seen, over(*sight, board.size),
                     laid_ ? Colour::pencil : Colour::ink);
    }
    if (laid_) {
        draw_pattern(frame, board, seen, over(*laid_, board.size), Colour::red);
        frame.add(Sprite{"aim", board.box(*laid_), Colour::red});
    }
}

bool has_a_target(const Observation& seen, const Strike& strike) {
    return std::ranges::any_of(seen.targets_of(strike),
                               [&](Cell cell) { return seen.unmarked().contains(cell); });
}

}  // namespace seabattle::ui
