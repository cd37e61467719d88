#include "ui/placement/fleet_editor.hpp"

#include <algorithm>
#include <utility>

#include "rules/placement.hpp"

namespace seabattle::ui {

FleetEditor::FleetEditor(Rules rules) : rules_(std::move(rules)) {}

std::vector<Length> FleetEditor::docked() const {
    std::vector<Length> left = rules_.fleet;
    for (const Ship& ship : placed_) {
        remove_one(left, ship.length());
    }
    if (held_) {
        remove_one(left, held_->length);
    }
    return left;
}

std::optional<Fleet> FleetEditor::fleet() const {
    if (placed_.size() != rules_.fleet.size()) {
        return std::nullopt;
    }
    return Fleet{rules_, placed_};
}

bool FleetEditor::take_from_dock(Length length, int grip) {
    std::vector<Length> left = docked();
    if (held_ || !remove_one(left, length)) {
        return false;
    }
    held_ = Held{length, Heading::across, std::clamp(grip, 0, length.decks() - 1)};
    return true;
}

bool FleetEditor::lift(Cell cell) {
    const auto ship =
        std::ranges::find_if(placed_, [&](const Ship& one) { return one.covers(cell); });
    if (held_ || ship == placed_.end()) {
        return false;
    }
    const int grip = cell.col - ship->first().col + cell.row - ship->first().row;
    held_ = Held{ship->length(), ship->heading(), grip, *ship};
    placed_.erase(ship);
    return true;
}

void FleetEditor::rotate() {
    if (held_) {
        held_->heading = turned(held_->heading);
    }
}

void FleetEditor::hold_from_below() {
    if (held_ && held_->heading == Heading::down) {
        held_->grip = held_->length.decks() - 1;
    }
}

void FleetEditor::turn_last() {
    const Ship ship = placed_.back();
    for (const Cell pivot : ship.cells()) {
        put_back();
        lift(pivot);
        rotate();
        if (!drop(pivot)) {
            return;
        }
    }
    held_.value().grip = 0;
}

std::optional<Ship> FleetEditor::preview(Cell cell) const {
    if (!held_) {
        return std::nullopt;
    }
    const Step along = step_of(held_->heading);
    const Step reach = along * (held_->length.decks() - 1);
    const Cell first = cell + along * -held_->grip;
    return Ship{{std::max(0, std::min(first.col, rules_.size.width - 1 - reach.cols)),
                 std::max(0, std::min(first.row, rules_.size.height - 1 - reach.rows))},
                held_->length,
                held_->heading};
}

std::optional<Clash> FleetEditor::drop(Cell cell) {
    const std::optional<Ship> ship = preview(cell);
    if (!ship) {
        return std::nullopt;
    }
    const std::optional<Clash> clash = find_clash(rules_, *ship, placed_);
    if (!clash) {
        placed_.push_back(*ship);
        held_.reset();
    }
    return clash;
}

void FleetEditor::put_back() {
    if (held_ && held_->origin) {
        placed_.push_back(*held_->origin);
    }
    held_.reset();
}

void FleetEditor::clear() {
    placed_.clear();
    held_.reset();
}

void FleetEditor::set(std::vector<Ship> ships) {
    placed_ = std::move(ships);
    held_.reset();
}

bool FleetEditor::fill(Random& random) {
    put_back();
    // Halving keeps the number of failed searches, each of them slow, small.
    for (std::size_t kept = placed_.size(); kept > 0;
         kept = kept + 1 < placed_.size() ? kept / 2 : kept - 1) {
        if (const auto fleet = complete_fleet(rules_, {placed_.data(), kept}, random)) {
            const bool none_moved = kept == placed_.size();
            set(fleet->ships());
            return none_moved;
        }
    }
    const bool none_moved = placed_.empty();
    set(random_fleet(rules_, random).ships());
    return none_moved;
}

}  // namespace seabattle::ui
