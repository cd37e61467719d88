#pragma once

#include <memory>

#include "store/players.hpp"
#include "ui/analysis/analysis.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// The account of a game, its habit or the fleet that Admiral knew on a board, one thing to try,
/// and the way to its lesson and its drill. The analysis must have its review.
ScenePtr why_card(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis);

}  // namespace seabattle::ui
