#pragma once

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Each also turns the next game's level and rules to those of whoever then plays.
struct PlayerSwitch {
    std::function<void(const std::string& key)> choose;
    /// The current player.
    std::function<void()> remove;
};

/// Chooses or adds the current player, and rules over what Admiral learns about them.
ScenePtr players_scene(Ambient& ambient, store::UserData& user_data, PlayerSwitch turn);

}  // namespace seabattle::ui
