#pragma once

#include <fmt/format.h>

#include <string>

#include "game/record.hpp"

// The names in the data folder.
namespace seabattle::store {

inline constexpr const char* kSettingsFile = "settings.json";
/// It is never exported or imported.
inline constexpr const char* kCommandsFile = "commands.json";
inline constexpr const char* kPlayersFolder = "players";
inline constexpr const char* kSavesFolder = "saves";
inline constexpr const char* kGamesFolder = "games";
inline constexpr const char* kFriendsFolder = "friends";
inline constexpr const char* kDuelsFolder = "duels";
/// A finished game waits here until all that follows from it is done.
inline constexpr const char* kFinishingFolder = "finishing";
inline constexpr const char* kDraftsFolder = "drafts";
inline constexpr const char* kAsideFolder = "aside";
/// While an export is being written, it names the folder that has its draft.
inline constexpr const char* kExportNote = "drafts/export-folder";

/// Empty for a file at the top.
inline std::string_view subfolder_of(std::string_view name) {
    const std::size_t slash = name.find('/');
    return slash == std::string_view::npos ? "" : name.substr(0, slash);
}

/// A key may hold anything, so it is never part of a path.
inline std::string file_of(const char* subfolder, const std::string& key) {
    return fmt::format("{}/{}.json", subfolder,
                       key.empty() ? "default" : hex_digest(key).substr(0, 16));
}

}  // namespace seabattle::store
