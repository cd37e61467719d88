#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/keywords.hpp"
#include "rules/rules.hpp"

namespace seabattle {

/// Each is carried by a class of ship, from the one-deckers up.
enum class Weapon : std::uint8_t {
    radar,      ///< counts the unhit decks in a square of nine cells
    torpedo,    ///< runs from an edge to the first unhit deck, mine or land
    bomber,     ///< fires at three cells in a line
    broadside,  ///< fires at a cross of five
};

inline constexpr Keywords<Weapon, 4> kWeaponWords{"a weapon",
                                                  {"radar", "torpedo", "bomber", "broadside"}};

template <typename Value>
struct ByWeapon {
    std::array<Value, kWeaponWords.words.size()> values{};

    constexpr Value& operator[](Weapon weapon) {
        return values.at(static_cast<std::size_t>(weapon));
    }
    constexpr const Value& operator[](Weapon weapon) const {
        return values.at(static_cast<std::size_t>(weapon));
    }
    bool operator==(const ByWeapon&) const = default;
};

/// A weapon has one charge. These have two if they are held until enough enemy ships are sunk.
constexpr bool rewards_waiting(Weapon weapon) {
    return weapon != Weapon::torpedo;
}

constexpr Weapon weapon_of(Length ship) {
    return static_cast<Weapon>(std::min(ship.decks(), 4) - 1);
}

/// Of the shortest ship that carries it.
constexpr int carrier_decks(Weapon weapon) {
    return static_cast<int>(weapon) + 1;
}

/// In the order of kSides.
enum class Bearing : std::uint8_t { right, down, left, up };

inline constexpr Keywords<Bearing, 4> kBearingWords{"a bearing", {"right", "down", "left", "up"}};

constexpr Step step_of(Bearing bearing) {
    return kSides.at(static_cast<std::size_t>(bearing));
}

constexpr bool has_bearing(Weapon weapon) {
    return weapon == Weapon::torpedo || weapon == Weapon::bomber;
}

/// One use of a weapon.
struct Strike {
    Weapon weapon = Weapon::radar;
    /// Where a torpedo enters, or else the middle of the pattern.
    Cell cell;
    /// A torpedo's or a bomber's course.
    Bearing bearing = Bearing::right;

    constexpr bool operator==(const Strike&) const = default;
};

/// The strike on this course that passes over the cell.
Strike strike_over(Cell cell, Weapon weapon, Bearing bearing, BoardSize size);

/// The sea under its pattern, in the order that it is struck.
std::vector<Cell> pattern_of(const Strike& strike, const Rules& rules);

/// One for each different pattern.
std::vector<Strike> strikes_with(Weapon weapon, const Rules& rules);

}  // namespace seabattle
