#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "online/friend_game.hpp"

namespace seabattle::store {

class Folder;
class Roster;

/// The unfinished games over the network, any number of them.
class FriendSaves {
public:
    using Seen = std::optional<online::FriendGame>;

    /// Both must outlive it.
    FriendSaves(Folder& folder, Roster& roster) : folder_(&folder), roster_(&roster) {}

    /// Newest first. Without a key, the current player's.
    std::vector<online::FriendGame> list(const std::string& key);
    std::vector<online::FriendGame> list();
    /// That game as its file has it.
    Seen load(const online::FriendGame& game);
    /// Whether its file is still as the caller has seen it. If not, the next two do nothing.
    bool is_unchanged(const online::FriendGame& game, const Seen& seen);
    bool save(const online::FriendGame& game, const Seen& seen);
    bool drop(const online::FriendGame& game, const Seen& seen);
    [[nodiscard]] std::optional<std::filesystem::path> folder() const;

private:
    Folder* folder_;
    Roster* roster_;
};

}  // namespace seabattle::store
