#include "ui/placement/fleet_editor.hpp"

#include <algorithm>
#include <utility>

#include "rules/placement.hpp"

namespace seabattle::ui {

FleetEditor::FleetEditor(Rules rules) : rules_(std::move(rules)) {}

std::optional<Piece> FleetEditor::piece_at(Cell cell) const {
    const auto found =
        std::ranges::find_if(placed_, [&](const Piece& piece) { return piece.ship.covers(cell); });
    return found == placed_.end() ? std::nullopt : std::optional{*found};
}

std::vector<Piece::Kind> FleetEditor::docked() const {
    std::vector<Piece::Kind> left = kinds_in(rules_);
    for (const Piece& piece : placed_) {
        remove_one(left, piece.kind());
    }
    if (held_) {
        remove_one(left, held_->piece().kind());
    }
    return left;
}

std::optional<Fleet> FleetEditor::fleet() const {
    if (held_ || !docked().empty()) {
        return std::nullopt;
    }
    return Fleet{rules_, ships_among(placed_), mines_among(placed_)};
}

bool FleetEditor::take_from_dock(Piece::Kind kind, int deck) {
    if (busy() || std::ranges::count(docked(), kind) == 0) {
        return false;
    }
    const Ship ship{{}, kind.length, Heading::across};
    held_ = Held{{ship, ship.deck(std::clamp(deck, 0, kind.length.decks() - 1))}, kind.mine};
    return true;
}

bool FleetEditor::lift(Cell cell) {
    const std::optional<Piece> piece = piece_at(cell);
    if (busy() || !piece) {
        return false;
    }
    held_ = Held{{piece->ship, cell}, piece->mine, piece};
    std::erase(placed_, *piece);
    return true;
}

bool FleetEditor::begin_sketch(Cell cell) {
    const std::vector<Piece::Kind> left = docked();
    if (busy() || left.empty()) {
        return false;
    }
    sketch_.emplace(rules_, left.front().length, cell);
    return true;
}

void FleetEditor::rotate() {
    if (held_) {
        held_->grip = held_->grip.turned();
    }
}

void FleetEditor::hold_from_below() {
    if (held_ && held_->grip.deck().row < held_->grip.shape().last().row) {
        held_->grip = {held_->grip.shape(), held_->grip.shape().last()};
    }
}

void FleetEditor::turn_last() {
    const Ship ship = placed_.back().ship;
    lift(ship.first());
    Grip& grip = held_.value().grip;
    const Ship shape = grip.turned().shape();
    const Grip by_first_deck{shape, shape.first()};
    grip = by_first_deck;
    // In the same corner, so that a bent ship does not wander as it goes round.
    if (drop(ship.top_left() + Step{shape.first().col, 0})) {
        return;
    }
    for (const Cell pivot : ship.cells()) {
        grip = Grip{ship, pivot}.turned();
        if (drop(pivot)) {
            return;
        }
    }
    grip = by_first_deck;
}

std::optional<Piece> FleetEditor::preview(Cell cell) const {
    if (held_) {
        return Piece{held_->grip.over(cell, rules_.size), held_->mine};
    }
    if (!sketch_) {
        return std::nullopt;
    }
    const std::vector<Piece::Kind> left = docked();
    const auto kind =
        std::ranges::find(left, Length{sketch_->cells().size()}, &Piece::Kind::length);
    if (kind == left.end()) {
        return std::nullopt;
    }
    return Piece{Ship::on(sketch_->cells()), kind->mine};
}

std::optional<Clash> FleetEditor::clash_of(const Piece& piece) const {
    std::vector<Ship> others(placed_.size());
    std::ranges::transform(placed_, others.begin(), &Piece::ship);
    return find_clash(rules_, piece.ship, others);
}

bool FleetEditor::drop(Cell cell) {
    const std::optional<Piece> piece = preview(cell);
    if (!piece || clash_of(*piece)) {
        return false;
    }
    placed_.push_back(*piece);
    free_hand();
    return true;
}

void FleetEditor::put_back() {
    if (held_ && held_->origin) {
        placed_.push_back(*held_->origin);
    }
    free_hand();
}

void FleetEditor::free_hand() {
    held_.reset();
    sketch_.reset();
}

void FleetEditor::set(std::vector<Piece> pieces) {
    placed_ = std::move(pieces);
    free_hand();
}

bool FleetEditor::fill(Random& random) {
    put_back();
    // Halving keeps the number of failed searches, each of them slow, small.
    for (std::size_t count = placed_.size(); count > 0;
         count = count + 1 < placed_.size() ? count / 2 : count - 1) {
        const std::span<const Piece> kept{placed_.data(), count};
        if (const auto fleet =
                complete_fleet(rules_, ships_among(kept), random, mines_among(kept))) {
            const bool none_moved = count == placed_.size();
            set(pieces_of(*fleet));
            return none_moved;
        }
    }
    const bool none_moved = placed_.empty();
    set(pieces_of(random_fleet(rules_, random)));
    return none_moved;
}

}  // namespace seabattle::ui
