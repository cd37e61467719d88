#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>

// A model that adds up one weight from each of several tables, all kept in one list.
namespace seabattle::attack {

/// The digits of a table must not have more combinations than this.
inline constexpr std::size_t kTableSize = 8192;

/// A value from 0 to `most`; any other is clamped.
struct Digit {
    int value = 0;
    int most = 0;
};

inline std::size_t index_in(std::size_t table, std::initializer_list<Digit> digits) {
    int index = 0;
    for (const auto [value, most] : digits) {
        index = index * (most + 1) + std::clamp(value, 0, most);
    }
    return table * kTableSize + static_cast<std::size_t>(index);
}

}  // namespace seabattle::attack
