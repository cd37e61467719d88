#pragma once

#include "store/players.hpp"
#include "ui/analysis/analysis.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The review of a finished game. It works in the background, and leaving
/// cancels that. "Try again from here" is offered if a person played and both fleets are known.
ScenePtr review_scene(Ambient& ambient, store::Players& household,
                      std::shared_ptr<Analysis> analysis);

}  // namespace seabattle::ui
