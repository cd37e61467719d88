#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/cell_set.hpp"
#include "rules/shape.hpp"

namespace seabattle {

enum class Heading : std::uint8_t { across, down };

inline constexpr std::array kHeadings{Heading::across, Heading::down};

constexpr Step step_of(Heading heading) {
    return heading == Heading::across ? Step{1, 0} : Step{0, 1};
}

constexpr Heading turned(Heading heading) {
    return heading == Heading::across ? Heading::down : Heading::across;
}

/// Decks that are joined side to side. It may stick out of the board until a Fleet accepts it.
class Ship {
public:
    constexpr Ship() = default;
    /// A one-decker always heads across, so that ships on the same cells are equal.
    constexpr Ship(Cell first, Length length, Heading heading)
        : first_(first),
          length_(length),
          form_(length.decks() == 1 ? 0 : static_cast<int>(heading)) {}
    /// `form` is its place among shapes_of().
    static constexpr Ship of_form(Cell first, Length length, int form) {
        Ship ship{first, length, Heading::across};
        ship.form_ = form;
        return ship;
    }
    /// Empty unless the cells are joined, and no more than a ship may have.
    static std::optional<Ship> made_of(const CellSet& cells);
    /// Likewise, for cells that are known to make one.
    static Ship on(const CellSet& cells) { return made_of(cells).value(); }

    [[nodiscard]] constexpr Length length() const { return length_; }
    [[nodiscard]] constexpr int form() const { return form_; }
    [[nodiscard]] constexpr bool is_bent() const {
        return form_ >= static_cast<int>(kHeadings.size());
    }
    /// Of a bent one, along its longer side.
    [[nodiscard]] constexpr Heading heading() const {
        return is_bent() ? bent_heading() : static_cast<Heading>(form_);
    }

    /// The decks are in reading order.
    [[nodiscard]] constexpr Cell deck(int index) const {
        if (is_bent()) [[unlikely]] {
            return bent_deck(index);
        }
        return form_ == 0 ? Cell{first_.col + index, first_.row}
                          : Cell{first_.col, first_.row + index};
    }
    [[nodiscard]] constexpr Cell first() const { return first_; }
    [[nodiscard]] constexpr Cell last() const { return deck(length_.decks() - 1); }
    /// Of the rectangle round it.
    [[nodiscard]] constexpr Cell top_left() const {
        return is_bent() ? first_ + shape().top_left : first_;
    }
    [[nodiscard]] constexpr Cell bottom_right() const {
        return is_bent() ? first_ + shape().bottom_right : last();
    }

    [[nodiscard]] constexpr CellSet cells() const {
        CellSet set;
        for (int index = 0; index < length_.decks(); ++index) {
            set.insert(deck(index));
        }
        return set;
    }
    [[nodiscard]] constexpr bool covers(Cell cell) const {
        if (is_bent()) {
            return cells().contains(cell);
        }
        return cell.col >= first_.col && cell.col <= last().col && cell.row >= first_.row &&
               cell.row <= last().row;
    }
    [[nodiscard]] constexpr bool lies_on(BoardSize size) const {
        return size.contains(top_left()) && size.contains(bottom_right());
    }

    constexpr auto operator<=>(const Ship&) const = default;

private:
    // Out of line, which keeps the straight ships' loops small.
    [[nodiscard, gnu::cold, gnu::pure]] const Shape& shape() const;
    [[nodiscard, gnu::cold, gnu::pure]] Cell bent_deck(int index) const;
    [[nodiscard, gnu::cold, gnu::pure]] Heading bent_heading() const;

    Cell first_;
    Length length_;
    int form_ = 0;
};

/// The cells of `cells` that are joined to `start` side by side.
CellSet joined_to(Cell start, const CellSet& cells);

/// The first cells of all the straight ships of this length and heading that lie wholly in
/// `vacant`.
constexpr CellSet starts_within(const CellSet& vacant, Length length, Heading heading) {
    CellSet starts = vacant;
    for (int deck = 1; deck < length.decks(); ++deck) {
        starts = vacant & starts.moved(-step_of(heading));
    }
    return starts;
}

/// The cells that some ship of this length, lying wholly in `vacant`, would cover.
CellSet coverable(const CellSet& vacant, Length length, Hull hull);

std::vector<Ship> bent_ships_within(const CellSet& vacant, Length length);

/// Calls `visit` once with each ship of this length that lies wholly in `vacant`.
template <typename Visit>
void for_each_ship_within(const CellSet& vacant, Length length, Hull hull, Visit&& visit) {
    for (const Heading heading : kHeadings) {
        if (heading == Heading::down && length.decks() == 1) {
            break;
        }
        for (const Cell first : starts_within(vacant, length, heading)) {
            visit(Ship{first, length, heading});
        }
    }
    if (hull == Hull::bent) {
        for (const Ship& ship : bent_ships_within(vacant, length)) {
            visit(ship);
        }
    }
}

}  // namespace seabattle
