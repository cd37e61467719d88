#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "game/record.hpp"
#include "seats/table.hpp"

namespace seabattle::store {

class Folder;
class Logbook;
class Roster;

/// Each player's game in progress. One is replaced only by a caller who can say what it replaces.
class Saves {
public:
    /// All three must outlive it.
    Saves(Folder& folder, Roster& roster, Logbook& logbook)
        : folder_(&folder), roster_(&roster), logbook_(&logbook) {}

    /// Never a game that is over, and already handed to this release's engine. Without a key, the
    /// current player's.
    std::optional<game::SavedGame> load(const std::string& key);
    std::optional<game::SavedGame> load();
    /// Makes it the game in progress of the record's player, or files it if it is over. False, with
    /// nothing written, unless their game in progress is still the one that the caller has `seen`.
    /// If that is another game, and at stake, it is filed as resigned.
    bool save(const game::SavedGame& game, const std::optional<game::SavedGame>& seen);
    /// An older release may have been killed between saving a game's last shot and filing it.
    void file_if_over(const std::string& key);

    /// A table whose game is saved as it goes and filed when it ends.
    /// `replaces` is what save() calls `seen`. A program brings its own seat. This object must
    /// outlive the table.
    std::shared_ptr<seats::Table> table_for(const game::SavedGame& saved,
                                            std::optional<game::SavedGame> replaces,
                                            seats::SeatPtr program = nullptr);

    /// A game could not be saved, as it has gone on elsewhere.
    [[nodiscard]] bool behind() const { return behind_; }
    bool take_behind() { return std::exchange(behind_, false); }

private:
    Folder* folder_;
    Roster* roster_;
    Logbook* logbook_;
    bool behind_ = false;
};

}  // namespace seabattle::store
