#pragma once

#include <filesystem>

#include "store/user_data.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Writes everything to the file, and says that it has.
ScenePtr export_card(Ambient& ambient, store::UserData& data, const std::filesystem::path& file);
/// Asks who is who in an export, adds it to what is here and says what it took in, then goes to the
/// main menu.
ScenePtr import_card(Ambient& ambient, store::UserData& data, const std::filesystem::path& file);
/// Why an export was not read or written.
std::string description_of(const Strings& strings, const store::BadExport& error);
/// For a file that comes while a game is open, whose save an import might replace.
ScenePtr import_later_card(Ambient& ambient);

}  // namespace seabattle::ui
