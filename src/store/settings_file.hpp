#pragma once

#include <functional>
#include <string>

#include "store/settings.hpp"

namespace seabattle::store {

class Folder;
class Roster;
struct Preferences;

/// The settings, and who played last. A change starts from the file.
class SettingsFile {
public:
    /// All three must outlive it.
    SettingsFile(Folder& folder, Preferences& preferences, Roster& roster)
        : folder_(&folder), preferences_(&preferences), roster_(&roster) {}

    [[nodiscard]] const Settings& get() const;
    /// Only those in which the two differ.
    void change(const Settings& before, const Settings& after);
    void note_player(const std::string& key);
    void reload();

private:
    void rewrite(const std::function<Preferences(const Preferences&)>& changed);

    Folder* folder_;
    Preferences* preferences_;
    Roster* roster_;
};

}  // namespace seabattle::store
