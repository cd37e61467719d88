#pragma once

#include "ui/analysis/analysis.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The review of a finished game. It works in the background, and leaving
/// cancels that. "Try again from here" is offered if a person played and both fleets are known.
ScenePtr review_scene(Session& session, std::shared_ptr<Analysis> analysis);

}  // namespace seabattle::ui
