#pragma once

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "ui/kit/draw/theme.hpp"

namespace seabattle::sdl {

inline Uint8 alpha_of(float opacity) {
    return static_cast<Uint8>(std::lround(std::clamp(opacity, 0.0F, 1.0F) * SDL_ALPHA_OPAQUE));
}

inline SDL_Color colour_of(ui::Colour colour, ui::Palette palette, float opacity = 1) {
    const auto rgb = static_cast<Uint32>(ui::rgb_of(colour, palette));
    return {static_cast<Uint8>(rgb >> 16U), static_cast<Uint8>(rgb >> 8U), static_cast<Uint8>(rgb),
            alpha_of(opacity)};
}

}  // namespace seabattle::sdl
