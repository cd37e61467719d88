#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/steps.hpp"
#include "store/backup.hpp"
#include "store/friend_game.hpp"
#include "store/notice.hpp"
#include "store/player.hpp"
#include "store/settings.hpp"
#include "store/summary.hpp"

namespace seabattle::store {

/// The game's folder among the user's data; empty if the system names no such place.
std::optional<std::filesystem::path> default_data_folder();

/// Everything that the game keeps. It never throws for trouble with a disk or a file: it queues a
/// notice and goes on from memory. Its const functions do not touch the disk, so they are cheap
/// enough for every frame.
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
    /// Each once. Any function that is not const may add some. Call it often: it also writes what
    /// was put off because another copy of the game had the lock.
    std::vector<Notice> take_notices();

    [[nodiscard]] const Settings& settings() const;
    /// Does nothing if they have not changed.
    void save_settings(const Settings& settings);

    /// The current player's name; empty for the default player. What follows is about them.
    [[nodiscard]] const std::string& player() const;
    /// Sorted, so the default player is first.
    std::vector<std::string> players();
    /// Adds the player if they are new. False if tidy_name() refuses the name.
    bool choose_player(std::string_view name);
    [[nodiscard]] const Player& current() const;
    /// Any player, as their file has it.
    Player load(const std::string& name);
    /// `change` is applied to the player as they are here, and again as their file has them.
    void change(std::function<void(Player&)> change);
    /// Drops all but the finished games of a named player, and turns to the default one.
    void remove_player();

    /// Those that are legal under these rules: newest first, and at most kMaxFavourites.
    [[nodiscard]] std::vector<Fleet> favourites(const Rules& rules) const;
    void add_favourite(const Rules& rules, const Fleet& fleet);
    void remove_favourite(const Rules& rules, const Fleet& fleet);

    [[nodiscard]] bool learning() const;
    void set_learning(bool learning);
    /// What to give the computer for a new game: nothing while learning is off.
    [[nodiscard]] ai::Memory memory() const;
    /// Whether learning is on or off.
    [[nodiscard]] std::size_t games_remembered() const;
    void forget();

    /// Replaces the game in progress of the record's player.
    void save_game(const SavedGame& game);
    /// Never a game that is over, and already handed to this release's engine.
    std::optional<SavedGame> saved_game();

    /// Games over the network are kept apart, any number of them.
    void save_friend_game(const FriendGame& game);
    void drop_friend_game(const FriendGame& game);
    /// Newest first.
    std::vector<FriendGame> friend_games();
    [[nodiscard]] std::optional<std::filesystem::path> friends_folder() const;

    /// Files a game that is over, as ended now unless it says when. Drops its save, and lets
    /// the computer learn from it. Doing it twice changes nothing. Throws BadInput if the game is
    /// not over.
    void finish(play::Record record);

    // These are about all players. Their steps use this object, so they belong on its thread.
    /// Throws BadInput if there is more than an export may hold.
    os::Steps<Exported> export_all();
    /// Adds what is not here yet. Throws NewerVersion or BadInput, before it has changed anything.
    os::Steps<Imported> import_all(std::string text);

    /// Newest first.
    std::vector<Summary> history();
    /// history() is slow when many records are new to it, as after an import. This does that work
    /// for about `budget`, and returns how many records are left.
    std::size_t read_new_games(std::chrono::milliseconds budget);
    /// Empty if its file is gone or damaged.
    std::optional<play::Record> record(const Summary& game);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
