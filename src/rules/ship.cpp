#include "rules/ship.hpp"

#include <algorithm>

namespace seabattle {
namespace {

bool lies_within(const CellSet& cells, Cell first, const Shape& shape, Length length) {
    return std::all_of(shape.decks.begin(), shape.decks.begin() + length.decks(),
                       [&](Step step) { return cells.contains(first + step); });
}

}  // namespace

std::optional<Ship> Ship::made_of(const CellSet& cells) {
    const Length length{cells.size()};
    if (cells.empty() || length.decks() > Length::kMaxDecks) {
        return std::nullopt;
    }
    const std::span<const Shape> shapes = shapes_of(length, Hull::bent);
    const Cell first = cells.first();
    const auto found = std::ranges::find_if(
        shapes, [&](const Shape& shape) { return lies_within(cells, first, shape, length); });
    if (found == shapes.end()) {
        return std::nullopt;
    }
    return of_form(first, length, static_cast<int>(found - shapes.begin()));
}

const Shape& Ship::shape() const {
    return shapes_of(length_, Hull::bent)[static_cast<std::size_t>(form_)];
}

Cell Ship::bent_deck(int index) const {
    return first_ + shape().decks.at(static_cast<std::size_t>(index));
}

Heading Ship::bent_heading() const {
    const Shape& own = shape();
    return own.bottom_right.cols - own.top_left.cols >= own.bottom_right.rows ? Heading::across
                                                                              : Heading::down;
}

CellSet joined_to(Cell start, const CellSet& cells) {
    CellSet joined{start};
    for (CellSet before; before != joined;) {
        before = joined;
        joined |= joined.with_sides() & cells;
    }
    return joined;
}

CellSet coverable(const CellSet& vacant, Length length, Hull hull) {
    CellSet covered;
    if (hull == Hull::bent) {
        for (CellSet rest = vacant; !rest.empty();) {
            const CellSet pool = joined_to(rest.first(), rest);
            covered |= pool.size() >= length.decks() ? pool : CellSet{};
            rest -= pool;
        }
        return covered;
    }
    for (const Heading heading : kHeadings) {
        CellSet decks = starts_within(vacant, length, heading);
        for (int deck = 0; deck < length.decks(); ++deck) {
            covered |= decks;
            decks = decks.moved(step_of(heading));
        }
    }
    return covered;
}

std::vector<Ship> bent_ships_within(const CellSet& vacant, Length length) {
    const std::span<const Shape> shapes = shapes_of(length, Hull::bent);
    const std::vector<Cell> firsts(vacant.begin(), CellSet::end());
    std::vector<Ship> ships;
    for (std::size_t form = kHeadings.size(); form < shapes.size(); ++form) {
        for (const Cell first : firsts) {
            if (lies_within(vacant, first, shapes[form], length)) {
                ships.push_back(Ship::of_form(first, length, static_cast<int>(form)));
            }
        }
    }
    return ships;
}

}  // namespace seabattle
