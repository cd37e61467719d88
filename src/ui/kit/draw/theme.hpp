#pragma once

#include <cstdint>

namespace seabattle::ui {

/// What a colour is for; the theme says what it looks like.
enum class Colour : std::uint8_t {
    ink,
    red,
    pencil,
    green,
    marker,
    flame,
    wash,
    paper,
    card,
    grid,
    squares,
    margin,
    shadow,
    heat,
    amber,
};

/// 0xrrggbb
enum class Rgb : std::uint32_t {};

struct Palette {
    /// Chalk on a blackboard, not ink on paper.
    bool dark = false;
    /// Every colour of text is then at least 7:1 to whatever lies under it.
    bool high_contrast = false;

    bool operator==(const Palette&) const = default;
};

Rgb rgb_of(Colour colour, Palette palette);

}  // namespace seabattle::ui
