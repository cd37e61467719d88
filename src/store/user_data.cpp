#include "store/user_data.hpp"

#include <functional>
#include <utility>

#include "os/environment.hpp"
#include "store/export.hpp"
#include "store/folder.hpp"
#include "store/formats.hpp"
#include "store/game_index.hpp"
#include "store/import.hpp"
#include "store/roster.hpp"

namespace seabattle::store {
struct UserData::State {
    explicit State(std::optional<std::filesystem::path> root) : folder(std::move(root)) {}

    Folder folder;
    GameIndex index{folder};
    Preferences preferences;
    Roster roster{folder, preferences};
    SettingsFile settings{folder, preferences, roster};
    Logbook logbook{folder, index, roster};
    Saves saves{folder, roster, logbook};
    FriendSaves friend_saves{folder, roster};
    DuelSaves duels{folder, roster};
    Players players{folder, roster, index, settings, saves};
};

std::optional<std::filesystem::path> default_data_folder() {
    const std::optional<std::filesystem::path> data = os::user_data_folder();
    return data ? std::optional{*data / "seabattle"} : std::nullopt;
}

UserData::UserData() : UserData(std::nullopt) {}

UserData::UserData(std::optional<std::filesystem::path> folder)
    : state_(std::make_unique<State>(std::move(folder))) {
    settings().reload();
    state_->roster.reclaim();
    state_->roster.turn_to(state_->preferences.player);
    logbook().finish_filing();
    saves().file_if_over(players().key());
}

UserData::UserData(UserData&& other) noexcept = default;
UserData& UserData::operator=(UserData&& other) noexcept = default;
UserData::~UserData() = default;

const std::optional<std::filesystem::path>& UserData::folder() const {
    return state_->folder.root();
}

std::vector<Notice> UserData::take_notices() {
    return state_->folder.take_notices();
}

bool UserData::catch_up() {
    state_->folder.write_held_files();
    const bool changed = state_->folder.changed_elsewhere();
    if (!saves().take_behind() && !changed) {
        return false;
    }
    state_->roster.reclaim();
    reload();
    return true;
}

void UserData::reload() {
    settings().reload();
    state_->roster.turn_to(players().key());
}

SettingsFile& UserData::settings() {
    return state_->settings;
}

Players& UserData::players() {
    return state_->players;
}

const SettingsFile& UserData::settings() const {
    return state_->settings;
}

const Players& UserData::players() const {
    return state_->players;
}

Saves& UserData::saves() {
    return state_->saves;
}

FriendSaves& UserData::friend_saves() {
    return state_->friend_saves;
}

DuelSaves& UserData::duels() {
    return state_->duels;
}

Logbook& UserData::logbook() {
    return state_->logbook;
}

Commands UserData::commands() {
    return Commands{state_->folder};
}

os::Steps<Exported> UserData::export_to(const std::filesystem::path& file) {
    return export_in_steps(&state_->folder, file);
}

os::Steps<ImportPlan> UserData::check_import(const std::filesystem::path& file) {
    return check_in_steps({this, &state_->folder, &state_->roster, &state_->index}, file);
}

os::Steps<Imported> UserData::finish_import(ImportPlan plan) {
    return merge_in_steps({this, &state_->folder, &state_->roster, &state_->index},
                          std::move(plan));
}

}  // namespace seabattle::store
