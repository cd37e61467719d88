#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A card with a button for each entry, and one to cancel. It has room for 42 entries.
ScenePtr list_card(Ambient& ambient, Choice choice);

}  // namespace seabattle::ui
