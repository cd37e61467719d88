#include <fmt/format.h>

#include <algorithm>

#include "career/career.hpp"
#include "store/import.hpp"
#include "store/layout.hpp"

namespace seabattle::store {
namespace {

template <typename Items>
bool begins_with(const Items& whole, const Items& start) {
    return std::ranges::mismatch(start, whole).in1 == start.end();
}

/// Whether `later` is the same game as `earlier`, at the same point or further on.
bool continues(const game::Record& later, const game::Record& earlier) {
    return later.id == earlier.id && begins_with(later.log.volleys(), earlier.log.volleys());
}

/// Orders the moments of one series.
std::pair<int, std::size_t> moment_of(const online::FriendGame& game) {
    return {game.round, game.lines.home.size() + game.lines.away.size()};
}

auto moment_of(const online::HeldDuel& held) {
    const bool has_hand = held.side == Side::home || held.duel.answerer;
    return std::tuple{held.duel.stage(), held.fired,
                      has_hand ? held.duel.hand(held.side).shots.size() : 0};
}

/// Takes in one thing after another, without changing what was here. The players come first, since
/// all the rest goes by the keys that they get.
class Merger {
public:
    Merger(ImportTarget target, ImportPlan plan) : target_(target), plan_(std::move(plan)) {
        for (const career::Summary* const game : target_.index->games()) {
            games_.emplace(game->identity, game->file);
        }
    }

    void take(const career::Player& other) {
        const Folder::Lock lock = target_.folder->lock();
        const bool known = plan_.keys.contains(other.key);
        if (!known && is_vacant(other, plan_.contents->household)) {
            return;
        }
        const std::string key = known ? plan_.keys.at(other.key) : new_key_for(other);
        // An old release removed them, and left only their games.
        if (other.removed && other.ids.empty()) {
            return;
        }
        const career::Player before =
            known ? target_.roster->load(key) : career::Player{.key = key, .removed = true};
        career::Player after = before;
        imported_.favourites_left_out += after.unite(other);
        if (after.removed) {
            after.profile = known ? before.profile : other.profile;
        } else if (before.removed || after.called() != before.called()) {
            after.profile.called = target_.roster->free_name(after.called(), key, plan_.nameless);
        }
        const bool fills_vacancy =
            plan_.contents->vacancy && before.called().empty() && !after.called().empty();
        imported_.players += (before.removed || fills_vacancy) && !after.removed ? 1 : 0;
        imported_.favourites +=
            static_cast<int>(after.favourites.size() - before.favourites.size());
        imported_.remembered_games +=
            static_cast<int>(after.memory.games.size() - before.memory.games.size());
        // Honours follow from the games, which are counted.
        career::Progress earlier = before.progress;
        earlier.honours = after.progress.honours;
        imported_.progress = imported_.progress || after.progress != earlier;
        if (after != before) {
            target_.roster->save(after);
            target_.user_data->reload();
        }
    }

    void take(game::Record record, std::string text) {
        const std::string identity = game::record_file_name(record);
        const std::string name = fmt::format("{}/{}", kGamesFolder, identity);
        career::Summary summary = career::summarise(record, identity);
        exported_games_[key_of(record.player)].push_back(summary);
        if (!games_.emplace(identity, identity).second || target_.folder->stamp(name)) {
            return;
        }
        if (give_keys_to(record)) {
            text = record_text(record);
            std::tie(summary.player, summary.rival) = std::tie(record.player, record.rival);
        }
        // It need not wait for the disk: the export still has it.
        target_.folder->save(name, record_kind(), std::move(text), os::Durability::buffered);
        target_.index->add(summary);
        ++imported_.games;
        drop_save_ended_by(record);
    }

    void take(game::SavedGame other) {
        give_keys_to(other.record);
        const auto is_its_end = [&](const game::Record& end) { return end.id == other.record.id; };
        const Folder::Lock lock = target_.folder->lock();
        const std::optional<game::SavedGame> here =
            target_.user_data->saves().load(other.record.player);
        if (has_ended_here(other.record.started, is_its_end) ||
            (here && continues(here->record, other.record))) {
            return;
        }
        if (here && !continues(other.record, here->record)) {
            ++imported_.unfinished_games_left_out;
            return;
        }
        for (const Side side : kBothSides) {
            other.notes[side] |= here ? here->notes[side] : CellSet{};
        }
        other.record.assisted = other.record.assisted || (here && here->record.assisted);
        imported_.unfinished_games += target_.user_data->saves().save(other, here) ? 1 : 0;
    }

    /// Only the latest moment can be played on, as the other player has seen its moves.
    void take(online::FriendGame other) {
        other.player = key_of(other.player);
        const auto is_its_end = [&](const game::Record& end) {
            return end.against<game::Friend>() && begins_with(end.lines.home, other.lines.home);
        };
        const Folder::Lock lock = target_.folder->lock();
        const std::optional<online::FriendGame> here =
            target_.user_data->friend_saves().load(other);
        if (!has_ended_here(other.started, is_its_end) &&
            (!here || moment_of(*here) < moment_of(other))) {
            imported_.unfinished_games +=
                target_.user_data->friend_saves().save(other, here) ? 1 : 0;
        }
    }

    void take(online::HeldDuel other) {
        other.player = key_of(other.player);
        const Folder::Lock lock = target_.folder->lock();
        const std::optional<online::HeldDuel> here = target_.user_data->duels().load(other);
        if ((!here || moment_of(*here) < moment_of(other)) &&
            target_.user_data->duels().save(other, here)) {
            imported_.unfinished_games += other.is_open() ? 1 : 0;
        }
    }

    /// Only where nothing has been chosen but the language, and the window, which suits this
    /// screen.
    void take(Preferences other) {
        UserData& data = *target_.user_data;
        const Settings here = data.settings().get();
        other.settings.window = here.window;
        other.settings.language = here.language.empty() ? other.settings.language : here.language;
        if (here != Settings{.language = here.language, .window = here.window}) {
            return;
        }
        imported_.settings = here != other.settings;
        data.settings().change(here, other.settings);
        if (const std::string key = key_of(other.player);
            plan_.contents->vacancy && data.players().key().empty() && !key.empty()) {
            imported_.settings = data.players().choose(key) || imported_.settings;
        }
    }

    /// Two logbooks may earn less in one than either did alone, as losses come between wins. So
    /// what was earned here is kept before any game is added, and what was earned there after.
    void keep_honours_from_here() {
        for (const auto& [exported, key] : plan_.keys) {
            keep_honours(key, target_.index->games_of(key));
        }
    }
    void keep_honours_from_there() {
        for (auto& [key, games] : exported_games_) {
            std::ranges::stable_sort(games, std::greater{}, &career::Summary::listed_at);
            keep_honours(key, games);
        }
    }

    [[nodiscard]] const Imported& imported() const { return imported_; }

private:
    void keep_honours(const std::string& key, std::span<const career::Summary> games) const {
        target_.user_data->logbook().keep_honours(key, career::career_of(games, {}).honours);
    }

    std::string new_key_for(const career::Player& other) {
        const bool free = !target_.roster->has_file(other.key) &&
                          plan_.contents->keys_in_use.insert(other.key).second;
        return plan_.keys[other.key] = free ? other.key : career::fresh_stand_in();
    }

    [[nodiscard]] std::string key_of(const std::string& exported) const {
        const auto found = plan_.keys.find(exported);
        return found == plan_.keys.end() ? exported : found->second;
    }

    /// False if it has them already.
    bool give_keys_to(game::Record& record) const {
        const auto before = std::pair{record.player, record.rival};
        record.player = key_of(record.player);
        if (record.rival) {
            record.rival = key_of(*record.rival);
        }
        return before != std::pair{record.player, record.rival};
    }

    void drop_save_ended_by(const game::Record& record) {
        auto [known, is_new] = saved_ids_.try_emplace(record.player);
        if (is_new || known->second == record.id) {
            const Folder::Lock lock = target_.folder->lock();
            const std::optional<game::SavedGame> saved =
                target_.user_data->saves().load(record.player);
            known->second = saved ? saved->record.id : "";
            if (saved && continues(record, saved->record)) {
                target_.folder->remove(file_of(kSavesFolder, record.player));
            }
        }
    }

    [[nodiscard]] bool has_ended_here(
        Time started, const std::function<bool(const game::Record&)>& is_its_end) const {
        // The names of games that started together differ only after the last dash.
        std::string start = game::record_file_name({.started = started});
        start.erase(start.rfind('-'));
        for (auto game = games_.lower_bound(start);
             game != games_.end() && game->first.starts_with(start); ++game) {
            const std::optional<game::Record> record = target_.index->record(game->second);
            if (record && is_its_end(*record)) {
                return true;
            }
        }
        return false;
    }

    ImportTarget target_;
    ImportPlan plan_;
    /// The file of each Summary::identity.
    std::map<std::string, std::string> games_;
    /// The id of each player's game in progress, so that it is not read for every game of theirs.
    std::map<std::string, std::string> saved_ids_;
    /// By the key that their player has here.
    std::map<std::string, std::vector<career::Summary>> exported_games_;
    Imported imported_;
};

}  // namespace

os::Steps<Imported> merge_in_steps(ImportTarget target, ImportPlan plan) {
    const std::shared_ptr<ExportContents> contents = plan.contents;
    Merger merger{target, std::move(plan)};
    for (const career::Player& player : contents->household.players) {
        merger.take(player);
        co_yield 0;
    }
    merger.keep_honours_from_here();
    contents->reader.rewind();
    while (std::optional<ExportReader::Entry> entry = contents->reader.next()) {
        if (auto* const record = std::get_if<game::Record>(&entry->contents)) {
            merger.take(std::move(*record), std::move(entry->file.text));
        }
        co_yield contents->reader.done();
    }
    merger.keep_honours_from_there();
    for (const game::SavedGame& game : contents->saves) {
        merger.take(game);
        co_yield 1;
    }
    for (const online::FriendGame& game : contents->friend_games) {
        merger.take(game);
        co_yield 1;
    }
    for (const online::HeldDuel& duel : contents->duels) {
        merger.take(duel);
        co_yield 1;
    }
    if (contents->preferences) {
        merger.take(*contents->preferences);
    }
    co_return merger.imported();
}

}  // namespace seabattle::store
