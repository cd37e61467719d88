#pragma once

#include <emscripten/val.h>

#include "sdl/viewport.hpp"
#include "ui/router/stage.hpp"

namespace seabattle::app {

/// The top scene as the page mirrors it: a Scene of web/types.d.ts.
emscripten::val mirror_of(const ui::Stage& stage, const ui::Session& session,
                          const sdl::Viewport& viewport);

}  // namespace seabattle::app
