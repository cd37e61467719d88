#include "ui/placement/grip.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "rules/symmetry.hpp"

namespace seabattle::ui {
namespace {

/// Quarter turns clockwise, and then the same of the mirror image.
constexpr auto kTurns = std::to_array<Symmetry>({
    {},
    {.flip_rows = true, .transpose = true},
    {.flip_cols = true, .flip_rows = true},
    {.flip_cols = true, .transpose = true},
    {.flip_cols = true},
    {.flip_cols = true, .flip_rows = true, .transpose = true},
    {.flip_rows = true},
    {.transpose = true},
});

Step from_corner(Cell cell) {
    return {cell.col, cell.row};
}

Ship moved(const Ship& ship, Step step) {
    return Ship::of_form(ship.first() + step, ship.length(), ship.form());
}

/// The form that follows this ship's. Every form of one shape counts from the same one, so that
/// they make a single round.
int next_form(const Ship& ship) {
    Ship start = ship;
    for (const Symmetry& turn : kTurns) {
        start = std::ranges::min(start, turn.apply(ship, kLargestBoard), {}, &Ship::form);
    }
    std::vector<int> round;
    for (const Symmetry& turn : kTurns) {
        if (const int form = turn.apply(start, kLargestBoard).form();
            std::ranges::count(round, form) == 0) {
            round.push_back(form);
        }
    }
    const auto next = std::ranges::find(round, ship.form()) + 1;
    return next == round.end() ? round.front() : *next;
}

}  // namespace

Grip::Grip(const Ship& ship, Cell deck)
    : shape_(moved(ship, -from_corner(ship.top_left()))),
      deck_(deck + -from_corner(ship.top_left())) {}

Ship Grip::over(Cell cell, BoardSize size) const {
    const Cell corner = cell + -from_corner(deck_);
    const Cell reach = shape_.bottom_right();
    return moved(shape_, {std::max(0, std::min(corner.col, size.width - 1 - reach.col)),
                          std::max(0, std::min(corner.row, size.height - 1 - reach.row))});
}

Grip Grip::turned() const {
    const int next = next_form(shape_);
    const auto leads_there = [&](const Symmetry& turn) {
        return turn.apply(shape_, kLargestBoard).form() == next;
    };
    // A straight ship swings to and fro, so that its first deck stays its first.
    const Symmetry turn =
        shape_.is_bent() ? *std::ranges::find_if(kTurns, leads_there) : Symmetry{.transpose = true};
    return {turn.apply(shape_, kLargestBoard), turn.apply(deck_, kLargestBoard)};
}

}  // namespace seabattle::ui
