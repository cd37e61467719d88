#pragma once

#include <array>
#include <cstdint>

#include "base/keywords.hpp"

namespace seabattle {

/// The two places at the table. Against the computer, the person is `home`.
enum class Side : std::uint8_t { home, away };

inline constexpr std::array kBothSides{Side::home, Side::away};
inline constexpr Keywords<Side, 2> kSideWords{"a side", {"home", "away"}};

constexpr Side other(Side side) {
    return side == Side::home ? Side::away : Side::home;
}

template <typename T>
struct BySide {
    T home;
    T away;

    constexpr T& operator[](Side side) { return side == Side::home ? home : away; }
    constexpr const T& operator[](Side side) const { return side == Side::home ? home : away; }
    bool operator==(const BySide&) const = default;
};

}  // namespace seabattle
