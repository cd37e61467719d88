#pragma once

#include <SDL.h>

#include <optional>

#include "sdl/viewport.hpp"
#include "ui/kit/input/input.hpp"

namespace seabattle::sdl {

/// What an event means to the game, if anything. `window` is the window's size in its own points.
std::optional<ui::Input> input_of(const SDL_Event& event, const Viewport& viewport,
                                  PixelSize window);

}  // namespace seabattle::sdl
