#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "career/honours.hpp"
#include "career/summary.hpp"
#include "game/record.hpp"

namespace seabattle::store {

class Folder;
class GameIndex;
class Roster;

/// The finished games.
class Logbook {
public:
    /// All three must outlive it.
    Logbook(Folder& folder, GameIndex& index, Roster& roster)
        : folder_(&folder), index_(&index), roster_(&roster) {}

    /// Files a game that is over, as ended now unless it says when, and as the latest whatever the
    /// clock says. Drops its save, and lets the computer learn from it. Doing it twice only
    /// adds a friend's later lines. Throws BadInput if the game is not over.
    void file(game::Record record);
    /// Goes on with those that a copy of the game was killed in the middle of.
    void finish_filing();

    /// Newest first. Without a key, the current player's.
    std::vector<career::Summary> history(const std::string& key);
    std::vector<career::Summary> history();
    /// history() is slow when many records are new to it, as after an import. This does that work
    /// for about `budget`, and returns how many records are left.
    std::size_t read_new_games(std::chrono::milliseconds budget);
    /// Empty if its file is gone or damaged.
    std::optional<game::Record> record(const career::Summary& game);
    /// Gives the game its Summary::waste from now on.
    void note_waste(const career::Summary& game, double waste);
    /// Adds them to those that the player has.
    void keep_honours(const std::string& key, const career::Honours& honours);

private:
    void complete(const std::string& finishing_file, const game::Record& record);
    /// False if no record here is an earlier state of this one.
    bool replace_incomplete(game::Record record);
    void put(const std::string& name, const game::Record& record);
    void drop_save_of(const game::Record& record);

    Folder* folder_;
    GameIndex* index_;
    Roster* roster_;
};

}  // namespace seabattle::store
