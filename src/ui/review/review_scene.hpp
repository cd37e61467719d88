#pragma once

#include <functional>

#include "play/game.hpp"
#include "ui/scene.hpp"

namespace seabattle::ui {

/// Given the game as it stood before the chosen move, to play on from there.
using RetryAction = std::function<void(play::Game, Effects&)>;

/// The review of a finished game, for Effects::open(). It works in the background, and leaving
/// cancels that. "Try again from here" is offered if a person played and both fleets are known.
ScenePtr review_scene(Session& session, play::Game game, RetryAction retry);

}  // namespace seabattle::ui
