#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace seabattle::store {

/// Trouble with a file, which the player should hear of. Play goes on regardless.
struct Notice {
    enum class Kind : std::uint8_t { damaged, newer_version, unreadable, cannot_write };
    enum class Subject : std::uint8_t { settings, player, game_in_progress, finished_game, folder };

    Kind kind = Kind::damaged;
    Subject subject = Subject::folder;
    /// Where the file is kept now; for cannot_write, the data folder.
    std::filesystem::path path;
    /// In English, for a log.
    std::string cause;
};

}  // namespace seabattle::store
