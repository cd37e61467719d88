#pragma once

#include "career/player.hpp"
#include "game/seed_source.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Finds the handicap that evens the odds between two strengths, and shows its chance.
ScenePtr handicap_card(Ambient& ambient, game::SeedSource& seeds, career::NextGame& next_game);

}  // namespace seabattle::ui
