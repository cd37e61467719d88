#pragma once

#include "store/players.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The day's fleet, which does not fire back. Every shot is kept, so there is one try.
ScenePtr daily_scene(Ambient& ambient, store::Players& household);

}  // namespace seabattle::ui
