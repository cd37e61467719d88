#include "store/settings_file.hpp"

#include "store/layout.hpp"
#include "store/roster.hpp"

namespace seabattle::store {

namespace {

FileKind<Preferences> settings_kind() {
    return {Notice::Subject::settings, parse_preferences};
}

}  // namespace

const Settings& SettingsFile::get() const {
    return preferences_->settings;
}

void SettingsFile::change(const Settings& before, const Settings& after) {
    if (before != after) {
        rewrite([change = std::pair{Preferences{before}, Preferences{after}}](
                    const Preferences& stored) {
            return with_changes(stored, change.first, change.second);
        });
    }
}

void SettingsFile::note_player(const std::string& key) {
    rewrite([&](const Preferences& stored) { return Preferences{stored.settings, key}; });
}

void SettingsFile::reload() {
    *preferences_ = folder_->load(kSettingsFile, settings_kind()).value_or(*preferences_);
}

void SettingsFile::rewrite(const std::function<Preferences(const Preferences&)>& changed) {
    const Folder::Lock lock = folder_->lock();
    reload();
    if (preferences_->old_next_game) {
        // Their choices go into their own files before the settings lose them.
        for (const career::Player& old : roster_->all()) {
            roster_->write_if_new(old.key);
        }
    }
    *preferences_ = changed(*preferences_);
    preferences_->old_next_game.reset();
    folder_->save(kSettingsFile, settings_kind(), preferences_text(*preferences_),
                  os::Durability::whole);
}

}  // namespace seabattle::store
