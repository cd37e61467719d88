#pragma once

#include <cstddef>

#include "game/seed_source.hpp"
#include "store/players.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A lesson, on a board to fire at or on one to place ships on. It opens over the academy.
ScenePtr lesson_scene(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                      std::size_t index);

}  // namespace seabattle::ui
