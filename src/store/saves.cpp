#include "store/saves.hpp"

#include "career/career.hpp"
#include "seats/seats.hpp"
#include "store/layout.hpp"
#include "store/logbook.hpp"
#include "store/roster.hpp"
#include "store/save_kind.hpp"

namespace seabattle::store {

std::optional<game::SavedGame> Saves::load(const std::string& key) {
    std::optional<game::SavedGame> game = folder_->load(file_of(kSavesFolder, key), save_kind(key));
    return game && game::is_over(game->record) ? std::nullopt : game;
}

std::optional<game::SavedGame> Saves::load() {
    return load(roster_->current().key);
}

void Saves::file_if_over(const std::string& key) {
    const std::optional<game::SavedGame> game =
        folder_->load(file_of(kSavesFolder, key), save_kind(key));
    if (game && game::is_over(game->record)) {
        logbook_->file(game->record);
    }
}

bool Saves::save(const game::SavedGame& game, const std::optional<game::SavedGame>& seen) {
    const std::string& key = game.record.player;
    const std::string file = file_of(kSavesFolder, key);
    const bool over = game::is_over(game.record);
    const Folder::Lock lock = folder_->lock();
    if (over) {
        // A copy that was killed as it filed this game has ended it all the same.
        logbook_->finish_filing();
    }
    const bool begins = !seen || seen->record.id != game.record.id;
    if (begins) {
        file_if_over(key);
    }
    const auto holds = [&](const std::optional<game::SavedGame>& expected) {
        return folder_->holds(file, save_kind(key), expected, saved_game_text);
    };
    // Two copies that show one game make the same move for the computer.
    const bool up_to_date = holds(seen) || (!over && holds(game));
    if (!up_to_date || (begins && roster_->has_file(key) && roster_->load(key).removed)) {
        behind_ = true;
        return false;
    }
    if (begins) {
        roster_->write_if_new(key);
    }
    if (begins && seen && career::is_at_stake(seen->record)) {
        game::Record dropped = seen->record;
        dropped.log.add({Side::home, Ended{Ending::resigned}});
        logbook_->file(std::move(dropped));
    }
    if (over) {
        logbook_->file(game.record);
    } else if (game != seen || !folder_->stamp(file)) {
        folder_->save(file, save_kind(key), saved_game_text(game), os::Durability::whole);
    }
    return true;
}

std::shared_ptr<seats::Table> Saves::table_for(const game::SavedGame& saved,
                                               std::optional<game::SavedGame> replaces,
                                               seats::SeatPtr program) {
    seats::Table::Keeper keeper =
        [this, seen = std::move(replaces)](const game::SavedGame& game) mutable {
            if (!save(game, seen)) {
                return false;
            }
            seen = game;
            return true;
        };

    const BySide<game::Contender>& sides = saved.record.setup.sides;
    return std::make_shared<seats::Table>(
        saved,
        BySide<seats::SeatPtr>{seats::seat_for(sides.home),
                               program ? std::move(program) : seats::seat_for(sides.away)},
        std::move(keeper));
}

}  // namespace seabattle::store
