#pragma once

#include <memory>

#include "online/status.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Offers to wait on, keep the game or claim it. It closes by itself if the friend moves.
ScenePtr overdue_card(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status);

/// For a player whose friend has claimed the game. That word is unsigned, so only the player may
/// end the game on it.
Question offer_to_drop(const Strings& strings);

}  // namespace seabattle::ui
