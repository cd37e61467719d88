#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "store/folder.hpp"
#include "store/formats.hpp"

namespace seabattle::store {

/// The players' files. Reading an old one changes nothing: it is migrated when it is next written.
class Roster {
public:
    /// Both must outlive it.
    Roster(Folder& folder, const Preferences& preferences)
        : folder_(&folder), preferences_(&preferences) {}

    /// The one who is playing, as they were last read or changed.
    [[nodiscard]] const career::Player& current() const { return current_; }
    /// To the first player, if that one has been removed.
    void turn_to(const std::string& key);

    career::Player load(const std::string& key);
    /// Removed ones too. The first player comes first, and the others by name.
    std::vector<career::Player> all();
    [[nodiscard]] bool has_file(const std::string& key) const;
    /// `name`, or if another player has it, that with a number. `nameless` stands for an empty one.
    std::string free_name(const std::string& name, const std::string& key,
                          std::string_view nameless);

    /// Starts from the file, which another copy of the game may have changed. Whoever has been
    /// removed stays as they are.
    void change(const std::string& key, const std::function<void(career::Player&)>& change);
    /// Gives them a file, and with it an id.
    void write_if_new(const std::string& key) {
        change(key, [](const career::Player& /*as_it_is*/) {});
    }
    /// The caller holds the lock, and has loaded the player under it.
    void save(career::Player& player);
    /// Takes back the files that an older release, still open, has set aside as too new for it.
    void reclaim();

private:
    [[nodiscard]] FileKind<career::Player> kind() const;

    Folder* folder_;
    const Preferences* preferences_;
    career::Player current_;
};

}  // namespace seabattle::store
