#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/cell.hpp"

namespace seabattle {

/// How many decks a ship has.
class Length {
public:
    static constexpr int kMaxDecks = 6;

    constexpr Length() = default;
    constexpr explicit Length(int decks) : decks_(decks) {}

    [[nodiscard]] constexpr int decks() const { return decks_; }
    constexpr auto operator<=>(const Length&) const = default;

private:
    int decks_ = 1;
};

/// What shapes a ship may have.
enum class Hull : std::uint8_t {
    straight,
    bent,  ///< any group of cells that are joined side to side
};

/// One way for a ship's decks to lie, as steps from the first of them in reading order.
struct Shape {
    std::array<Step, Length::kMaxDecks> decks{};
    /// Of the rectangle round it.
    Step top_left;
    Step bottom_right;
};

/// Across, then down unless it is one deck, then the bent ones. Codes hold places in this list, so
/// its order can never change.
std::span<const Shape> shapes_of(Length length, Hull hull);

}  // namespace seabattle
