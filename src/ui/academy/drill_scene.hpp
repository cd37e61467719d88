#pragma once

#include "game/seed_source.hpp"
#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// One position after another in which to find a good shot: those given `first`, the player's own
/// mistakes when they are due, and otherwise fresh ones.
ScenePtr drill_scene(Ambient& ambient, store::UserData& data, game::SeedSource& seeds,
                     std::vector<Observation> first);

}  // namespace seabattle::ui
