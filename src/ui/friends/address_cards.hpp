#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Takes a friend's code or link.
ScenePtr join_card(Ambient& ambient, const std::string& typed);
/// Sets the server for games with friends.
ScenePtr server_card(Ambient& ambient);

}  // namespace seabattle::ui
