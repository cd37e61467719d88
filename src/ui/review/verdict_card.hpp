#pragma once

#include "ai/memory.hpp"
#include "rules/fleet.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A card that lets Admiral try this fleet and tells how well it hides.
/// Closing it cancels the trials.
ScenePtr verdict_card(Ambient& ambient, const Rules& rules, const Fleet& fleet,
                      const ai::Memory& memory);

}  // namespace seabattle::ui
