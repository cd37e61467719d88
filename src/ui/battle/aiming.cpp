#include "ui/battle/aiming.hpp"

#include <utility>

namespace seabattle::ui {

std::optional<Cell> Aiming::sight() const {
    return shown_ ? std::optional{cell_} : std::nullopt;
}

void Aiming::point_at(std::optional<Cell> cell) {
    shown_ = cell.has_value();
    cell_ = cell.value_or(cell_);
}

void Aiming::move(Step step) {
    point_at(clamped(cell_ + step, size_));
}

Cell Aiming::reveal() {
    shown_ = true;
    return cell_;
}

void Aiming::pick(Cell cell) {
    if (std::erase(picked_, cell) == 0) {
        picked_.push_back(cell);
    }
}

void Aiming::follow_hint(const Observation& seen) {
    const std::optional<Assistant::Finding> finding = assistant.finding(seen);
    if (!finding || picked_.empty() || std::ranges::count(finding->hinted, picked_.back()) == 0) {
        return;
    }
    const auto next = std::ranges::find_if(
        finding->hinted, [&](Cell cell) { return std::ranges::count(picked_, cell) == 0; });
    if (next != finding->hinted.end()) {
        point_at(*next);
    }
}

std::vector<Cell> Aiming::take_volley() {
    return std::exchange(picked_, {});
}

void Aiming::draw_under(Frame& frame, const BoardLayout& layout, const Observation& seen,
                        bool on_turn) const {
    if (shown_ && on_turn && !hand.held()) {
        const Box box = layout.box(cell_);
        const Box board = layout.bounds();
        frame.add(Fill{{board.x, box.y, board.w, box.h}, Colour::marker, 0.28F});
        frame.add(Fill{{box.x, board.y, box.w, board.h}, Colour::marker, 0.28F});
    }
    assistant.draw_under(frame, layout, seen);
}

void Aiming::draw_over(Frame& frame, const BoardLayout& layout, const Observation& seen,
                       const CellSet& blank) const {
    for (const Cell cell : picked_) {
        frame.add(Fill{layout.box(cell), Colour::marker, 0.7F});
        frame.add(Sprite{"aim", layout.box(cell), Colour::red});
    }
    hand.draw(frame, layout, seen, sight());
    if (shown_) {
        frame.add(Sprite{"aim", layout.box(cell_).scaled(1.2F),
                         blank.contains(cell_) || hand.held() ? Colour::red : Colour::pencil});
    }
    assistant.draw_over(frame, layout, seen, sight());
}

}  // namespace seabattle::ui
