#include "ui/placement/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {
namespace {

/// From a cell's middle. It is past the edge, so that a hand that wavers along a line of the grid
/// does not draw on both sides of it.
constexpr float kReach = 0.7F;

Point middle_of(Cell cell) {
    return {static_cast<float>(cell.col) + 0.5F, static_cast<float>(cell.row) + 0.5F};
}

/// Empty while the point is within the cell's reach.
std::optional<Step> step_towards(Point point, Cell from) {
    const Point apart = point - middle_of(from);
    if (std::max(std::abs(apart.x), std::abs(apart.y)) <= kReach) {
        return std::nullopt;
    }
    if (std::abs(apart.x) >= std::abs(apart.y)) {
        return Step{apart.x < 0 ? -1 : 1, 0};
    }
    return Step{0, apart.y < 0 ? -1 : 1};
}

}  // namespace

Sketch::Sketch(const Rules& rules, Length longest, Cell start)
    : size_(rules.size),
      hull_(rules.hull),
      longest_(longest),
      path_{start},
      cells_{start},
      point_(middle_of(start)) {}

CellSet Sketch::spare() const {
    return (cells_ | rubbed_out_).size() < longest_.decks() ? rubbed_out_ : CellSet{};
}

void Sketch::lead_to(Point point) {
    const Point last = middle_of({size_.width - 1, size_.height - 1});
    const Point inside{std::clamp(point.x, 0.5F, last.x), std::clamp(point.y, 0.5F, last.y)};
    if (hull_ == Hull::straight) {
        rule_to(inside);
    } else {
        follow(inside);
    }
    point_ = inside;
}

void Sketch::lead_to(Cell cell) {
    lead_to(middle_of(cell));
}

bool Sketch::step(Step step) {
    const Cell next = clamped(tip() + step, size_);

    if (hull_ == Hull::straight && next.col != start().col && next.row != start().row) {
        return false;
    }
    lead_to(next);
    return true;
}

void Sketch::rule_to(Point point) {
    path_.resize(1);
    cells_ = {tip()};
    const Point from = middle_of(tip());
    const Point end = std::abs(point.x - from.x) >= std::abs(point.y - from.y)
                          ? Point{point.x, from.y}
                          : Point{from.x, point.y};
    while (const std::optional<Step> step = step_towards(end, tip())) {
        enter(tip() + *step);
    }
}

void Sketch::follow(Point point) {
    constexpr float kLooksPerSquare = 8;
    const Point way = point - point_;
    const int looks = 1 + static_cast<int>(kLooksPerSquare * std::hypot(way.x, way.y));
    for (int look = 1; look <= looks; ++look) {
        const Point passed = point_ + way * (static_cast<float>(look) / static_cast<float>(looks));
        while (const std::optional<Step> step = step_towards(passed, tip())) {
            enter(tip() + *step);
        }
    }
}

void Sketch::enter(Cell cell) {
    if (path_.size() > 1 && cell == path_[path_.size() - 2]) {
        const Cell left = tip();
        path_.pop_back();
        // A path that has closed a loop passes that cell twice.
        if (std::ranges::count(path_, left) == 0) {
            const CellSet kept = joined_to(cell, cells_ - CellSet{left});
            rubbed_out_ |= cells_ - kept;
            cells_ = kept;
        }
        return;
    }
    if (!rubbed_out_.contains(cell)) {
        cells_ |= spare();
    }
    rubbed_out_ = {};
    cells_.insert(cell);
    path_.push_back(cell);
}

}  // namespace seabattle::ui
