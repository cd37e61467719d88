#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "os/steps.hpp"
#include "store/backup.hpp"
#include "store/commands.hpp"
#include "store/friend_saves.hpp"
#include "store/logbook.hpp"
#include "store/notice.hpp"
#include "store/players.hpp"
#include "store/saves.hpp"
#include "store/settings_file.hpp"

namespace seabattle::store {

/// The game's folder among the user's data; empty if the system names no such place.
std::optional<std::filesystem::path> default_data_folder();

/// Opens the data folder, and hands out its parts, which last as long as it does even if it is
/// moved. None throws for trouble with a disk or a file: it queues a notice and goes on from
/// memory. The settings and the current player are kept in memory, so they are cheap enough for
/// every frame. Other copies of the game may use the same folder, and none writes over what it has
/// not seen.
class UserData {
public:
    /// Keeps everything in memory.
    UserData();
    /// The folder is made when first written to.
    explicit UserData(std::optional<std::filesystem::path> folder);
    UserData(const UserData&) = delete;
    UserData(UserData&& other) noexcept;
    UserData& operator=(const UserData&) = delete;
    UserData& operator=(UserData&& other) noexcept;
    ~UserData();

    [[nodiscard]] const std::optional<std::filesystem::path>& folder() const;
    /// Each once.
    std::vector<Notice> take_notices();
    /// Call it a few times a second. True if another copy has changed something.
    bool catch_up();
    /// Reads the settings and the current player again.
    void reload();

    SettingsFile& settings();
    [[nodiscard]] const SettingsFile& settings() const;
    Players& players();
    [[nodiscard]] const Players& players() const;
    Saves& saves();
    FriendSaves& friend_saves();
    DuelSaves& duels();
    Logbook& logbook();
    Commands commands();

    // These are about all players. Their steps use this object, so they belong on its thread, and
    // they throw NewerVersion or BadExport.
    os::Steps<Exported> export_to(const std::filesystem::path& file);
    /// Reads all of an export, and changes nothing.
    os::Steps<ImportPlan> check_import(const std::filesystem::path& file);
    /// Adds what is not here yet.
    os::Steps<Imported> finish_import(ImportPlan plan);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
