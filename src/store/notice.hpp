#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace seabattle::store {

/// Trouble with a file, which the player should hear of. Play goes on regardless.
struct Notice {
    enum class Kind : std::uint8_t {
        damaged,
        newer_version,
        unreadable,
        unreadable_folder,
        cannot_write
    };
    /// The greatest loss first. `folder` is the whole data folder.
    enum class Subject : std::uint8_t {
        folder,
        game_in_progress,
        logbook,
        player,
        finished_game,
        settings
    };

    Kind kind = Kind::damaged;
    Subject subject = Subject::folder;
    /// Where the file or folder is now; for cannot_write, the data folder.
    std::filesystem::path path;
    /// In English, for a log.
    std::string cause;
};

}  // namespace seabattle::store
