#pragma once

#include <cstdint>

#include "store/settings.hpp"

namespace seabattle::ui {

using store::Theme;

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

constexpr Rgb rgb_of(Colour colour, Theme theme) {
    const auto pick = [&](std::uint32_t paper, std::uint32_t night) {
        return Rgb{theme == Theme::paper ? paper : night};
    };
    switch (colour) {
        case Colour::ink: return pick(0x1f3a93, 0xe8eef5);
        case Colour::red: return pick(0xc62828, 0xff8a7a);
        case Colour::pencil: return pick(0x5f646d, 0xa3b3b0);
        case Colour::green: return pick(0x1b7a4b, 0x8fe3b0);
        case Colour::marker: return pick(0xffe27a, 0x4f6b58);
        case Colour::flame: return pick(0xf2a33c, 0xffc46b);
        case Colour::wash: return pick(0xbcd3f2, 0x3f5a66);
        case Colour::paper: return pick(0xfbf7ec, 0x22302e);
        case Colour::card: return pick(0xfffdf6, 0x2b3b39);
        case Colour::grid: return pick(0xd3e1ec, 0x31433f);
        case Colour::squares: return pick(0xa9c4e0, 0x4a615b);
        case Colour::margin: return pick(0xe89a9a, 0x7a4f4c);
        case Colour::heat: return pick(0x0b8aa6, 0x45b8ec);
        case Colour::amber: return pick(0xa85a00, 0xffc46b);
        case Colour::shadow: break;
    }
    return pick(0x3a3528, 0x060a09);
}

}  // namespace seabattle::ui
