#pragma once

#include <string>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Gathers everything, asks the platform to save it, and closes.
ScenePtr export_card(Session& session);
/// Merges an export with what is here and says what it took in, then goes to the main menu.
ScenePtr import_card(Session& session, std::string text);
/// For a file that comes while a game is open, whose save an import might replace.
ScenePtr import_later_card(Session& session);

}  // namespace seabattle::ui
