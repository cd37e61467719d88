#pragma once

#include <cstddef>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A lesson, on a board to fire at or on one to place ships on. It opens over the academy.
ScenePtr lesson_scene(Session& session, std::size_t index);

}  // namespace seabattle::ui
