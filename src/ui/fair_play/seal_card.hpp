#pragma once

#include <string>

#include "game/record.hpp"
#include "ui/scene/scene.hpp"

// The computer's commitment, which the screen calls a seal.
namespace seabattle::ui {

/// For the top right of a page, and nothing if there is no digest. It opens a card that explains
/// the seal.
lay::Node seal_badge(const Ambient& ambient, const std::string& digest);

ScenePtr closed_seal_card(Ambient& ambient, std::string digest);

/// After the game: checks the record against its seal, and says what that proves.
ScenePtr opened_seal_card(Ambient& ambient, const game::Record& record);

}  // namespace seabattle::ui
