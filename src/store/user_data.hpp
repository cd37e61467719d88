#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "career/player.hpp"
#include "career/summary.hpp"
#include "online/friend_game.hpp"
#include "os/steps.hpp"
#include "store/backup.hpp"
#include "store/notice.hpp"
#include "store/settings.hpp"

namespace seabattle::store {

/// The game's folder among the user's data; empty if the system names no such place.
std::optional<std::filesystem::path> default_data_folder();

/// Everything that the game keeps. It never throws for trouble with a disk or a file: it queues a
/// notice and goes on from memory. Its const functions do not touch the disk, so they are cheap
/// enough for every frame.
///
/// Other copies of the game may use the same folder, and none writes over what it has not seen.
/// Settings and players are changed, starting from their files. An unfinished game is replaced only
/// by a caller who can say what it replaces.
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
    /// Each once. Any function that is not const may add some.
    std::vector<Notice> take_notices();
    /// Call it a few times a second. True if another copy has changed something, which the const
    /// functions then show.
    bool catch_up();
    /// A game could not be saved, as it has gone on elsewhere. It lasts until catch_up().
    [[nodiscard]] bool behind() const;
    /// Reads the settings and the current player again.
    void reload();

    [[nodiscard]] const Settings& settings() const;
    /// Only those in which the two differ.
    void change_settings(const Settings& before, const Settings& after);

    /// The current player's key. What follows is about them, unless it takes a key.
    [[nodiscard]] const std::string& player() const;
    [[nodiscard]] const career::Player& current() const;
    /// The first player first, and the others by name.
    std::vector<career::Player> players();
    /// Also one who has been removed.
    career::Player load(const std::string& key);
    /// False if there is no such player.
    bool choose_player(const std::string& key);
    /// The finished games that bear this name and are nobody's: an old release removed their
    /// player, or they were copied in. It counts those that have been read so far.
    int unclaimed_games(const std::string& name);
    /// Returns their key. The name must be tidy. Only if they `claim` them do they get such games.
    std::string add_player(const career::Profile& profile, bool claim = false);
    void change(const std::function<void(career::Player&)>& change);
    /// Drops all of theirs but the finished games, and turns to the first player, who cannot go.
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

    /// Never a game that is over, and already handed to this release's engine.
    std::optional<game::SavedGame> saved_game(const std::string& key);
    std::optional<game::SavedGame> saved_game() { return saved_game(player()); }
    /// Makes it the game in progress of the record's player, or files it if it is over. False, with
    /// nothing written, unless their game in progress is still the one that the caller has `seen`.
    bool save_game(const game::SavedGame& game, const std::optional<game::SavedGame>& seen);

    /// Games over the network are kept apart, any number of them. Newest first.
    std::vector<online::FriendGame> friend_games(const std::string& key);
    std::vector<online::FriendGame> friend_games() { return friend_games(player()); }
    /// That game as its file has it.
    std::optional<online::FriendGame> stored(const online::FriendGame& game);
    /// Whether its file is still as the caller has `seen` it. If not, the next two do nothing.
    bool is_unchanged(const online::FriendGame& game,
                      const std::optional<online::FriendGame>& seen);
    bool save_friend_game(const online::FriendGame& game,
                          const std::optional<online::FriendGame>& seen);
    bool drop_friend_game(const online::FriendGame& game,
                          const std::optional<online::FriendGame>& seen);
    [[nodiscard]] std::optional<std::filesystem::path> friends_folder() const;

    /// Files a game that is over, as ended now unless it says when, and as the latest whatever the
    /// clock says. Drops its save, and lets the computer learn from it. Doing it twice changes
    /// nothing. Throws BadInput if the game is not over.
    void finish(game::Record record);

    // These are about all players. Their steps use this object, so they belong on its thread, and
    // they throw NewerVersion or BadExport.
    os::Steps<Exported> export_to(const std::filesystem::path& file);
    /// Reads all of an export, and changes nothing.
    os::Steps<ImportPlan> check_import(const std::filesystem::path& file);
    /// Adds what is not here yet.
    os::Steps<Imported> finish_import(ImportPlan plan);

    /// Newest first.
    std::vector<career::Summary> history(const std::string& key);
    std::vector<career::Summary> history() { return history(player()); }
    /// history() is slow when many records are new to it, as after an import. This does that work
    /// for about `budget`, and returns how many records are left.
    std::size_t read_new_games(std::chrono::milliseconds budget);
    /// Empty if its file is gone or damaged.
    std::optional<game::Record> record(const career::Summary& game);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace seabattle::store
