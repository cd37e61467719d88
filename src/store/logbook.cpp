#include "store/logbook.hpp"

#include "store/game_index.hpp"
#include "store/layout.hpp"
#include "store/roster.hpp"
#include "store/save_kind.hpp"

namespace seabattle::store {
namespace {

/// Whether `later` is the same side's record of a live game, with more of the friend's lines: their
/// signature of the end, or a fleet that came after the player had stopped waiting for it.
bool completes(const game::Record& later, const game::Record& kept) {
    const std::optional<game::Foul> foul = kept.foul();
    const std::vector<std::string>& heard = kept.lines.away;
    return !heard.empty() && heard.size() < later.lines.away.size() &&
           heard.front() == later.lines.away.front() &&
           (foul == later.foul() || (foul && foul->kind == game::Foul::Kind::unrevealed));
}

}  // namespace

void Logbook::file(game::Record record) {
    if (!game::is_over(record)) {
        throw BadInput("only a game that is over can be filed");
    }
    record.ended = record.ended.value_or(time_now());
    const std::string name = game::record_file_name(record);
    const Folder::Lock lock = folder_->lock();
    if ((record.against<game::Friend>() && replace_incomplete(record)) || index_->record(name)) {
        drop_save_of(record);
        return;
    }
    record.listed_at = index_->place_for(record);
    if (!roster_->has_file(record.player)) {
        roster_->write_if_new(record.player);
    }
    const std::string finishing = fmt::format("{}/{}", kFinishingFolder, name);
    // The copy in the games folder, which follows at once, is the one that waits for the disk.
    folder_->save(finishing, record_kind(), record_text(record), os::Durability::buffered);
    complete(finishing, record);
}

bool Logbook::replace_incomplete(game::Record record) {
    const std::string name = game::record_file_name(record);
    std::set<std::string> files = index_->files_of(record.id);
    files.insert(name);
    for (const std::string& file : files) {
        if (const std::optional<game::Record> kept = index_->record(file);
            kept && completes(record, *kept)) {
            std::tie(record.player, record.ended, record.listed_at) =
                std::tie(kept->player, kept->ended, kept->listed_at);
            put(name, record);
            // A late answer to the last shot changes the name.
            if (file != name) {
                folder_->remove(fmt::format("{}/{}", kGamesFolder, file));
            }
            return true;
        }
    }
    return false;
}

void Logbook::finish_filing() {
    for (const os::ListedFile& listed :
         folder_->list(kFinishingFolder, Notice::Subject::finished_game)) {
        const Folder::Lock lock = folder_->lock();
        const std::string finishing = fmt::format("{}/{}", kFinishingFolder, listed.name);
        if (const std::optional<game::Record> found = folder_->load(finishing, record_kind())) {
            complete(finishing, *found);
        }
    }
}

void Logbook::put(const std::string& name, const game::Record& record) {
    folder_->save(fmt::format("{}/{}", kGamesFolder, name), record_kind(), record_text(record),
                  os::Durability::flushed);
    index_->add(career::summarise(record, name));
}

// Every step can be done again after a kill, and the last takes the game off the list of those to
// be done.
void Logbook::complete(const std::string& finishing_file, const game::Record& record) {
    const std::string name = game::record_file_name(record);
    put(name, record);
    drop_save_of(record);
    roster_->change(record.player, [&](career::Player& taught) { taught.learn(record, name); });
    folder_->remove(finishing_file);
}

void Logbook::drop_save_of(const game::Record& record) {
    const std::string save = file_of(kSavesFolder, record.player);
    const std::optional<game::SavedGame> saved = folder_->load(save, save_kind(record.player));
    if (saved && saved->record.id == record.id) {
        folder_->remove(save);
    }
}

std::vector<career::Summary> Logbook::history(const std::string& key) {
    while (read_new_games(std::chrono::seconds{1}) > 0) {
    }
    return index_->games_of(key);
}

std::vector<career::Summary> Logbook::history() {
    return history(roster_->current().key);
}

std::size_t Logbook::read_new_games(std::chrono::milliseconds budget) {
    return index_->catch_up(budget);
}

std::optional<game::Record> Logbook::record(const career::Summary& game) {
    return index_->record(game.file);
}

void Logbook::note_waste(const career::Summary& game, double waste) {
    index_->note_waste(game.file, waste);
}

void Logbook::keep_honours(const std::string& key, const career::Honours& honours) {
    const career::Player player = roster_->load(key);
    career::Honours all = player.progress.honours;
    all.unite(honours);
    if (!player.removed && all != player.progress.honours) {
        roster_->change(key, [&](career::Player& owner) { owner.progress.honours.unite(honours); });
    }
}

}  // namespace seabattle::store
