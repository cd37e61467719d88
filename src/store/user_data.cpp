#include "store/user_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "os/environment.hpp"
#include "store/export.hpp"
#include "store/folder.hpp"
#include "store/formats.hpp"
#include "store/game_index.hpp"
#include "store/import.hpp"
#include "store/layout.hpp"
#include "store/roster.hpp"

namespace seabattle::store {
struct UserData::State {
    explicit State(std::optional<std::filesystem::path> root)
        : folder(std::move(root)), preferences(stored_preferences()) {
        roster.reclaim();
        load_current(preferences.player);
    }

    Preferences stored_preferences() {
        return folder.load(kSettingsFile, settings_kind).value_or(Preferences{});
    }

    void load_current(const std::string& key) {
        player = roster.load(key);
        if (player.removed) {
            player = roster.load("");
        }
    }

    void change_preferences(const std::function<Preferences(const Preferences&)>& changed) {
        const Folder::Lock lock = folder.lock();
        preferences = folder.load(kSettingsFile, settings_kind).value_or(preferences);
        if (preferences.old_next_game) {
            // Their choices go into their own files before the settings lose them.
            for (const career::Player& old : roster.all()) {
                write_if_new(old.key);
            }
        }
        preferences = changed(preferences);
        preferences.old_next_game.reset();
        folder.save(kSettingsFile, settings_kind, preferences_text(preferences),
                    os::Durability::buffered);
    }

    void change_player(const std::string& key, const std::function<void(career::Player&)>& change) {
        if (career::Player changed = roster.change(key, change); key == player.key) {
            player = std::move(changed);
        }
    }

    /// Gives them an id.
    void write_if_new(const std::string& key) {
        change_player(key, [](const career::Player& /*as_it_is*/) {});
    }

    /// Reads a save as this player's, and as this release's engine goes on with it.
    static FileKind<game::SavedGame> save_kind(const std::string& key) {
        return {Notice::Subject::game_in_progress, [key](std::string_view text) {
                    game::SavedGame game = parse_saved_game(text);
                    game.record.player = key;
                    if (!game::is_over(game.record)) {
                        game::hand_to_current_engine(game.record);
                    }
                    return game;
                }};
    }

    void drop_save_of(const game::Record& record) {
        const std::string file = file_of(kSavesFolder, record.player);
        const std::optional<game::SavedGame> saved = folder.load(file, save_kind(record.player));
        if (saved && saved->record.id == record.id) {
            folder.remove(file);
        }
    }

    /// Every step can be done again after a kill, and the last takes the game off the list of
    /// those to be done.
    void complete(const std::string& finishing_file, const game::Record& record) {
        const std::string name = game::record_file_name(record);
        folder.save(fmt::format("{}/{}", kGamesFolder, name), record_kind(), record_text(record),
                    os::Durability::flushed);
        index.add(career::summarise(record, name));
        drop_save_of(record);
        change_player(record.player, [&](career::Player& taught) { taught.learn(record, name); });
        folder.remove(finishing_file);
    }

    void complete_interrupted_games() {
        for (const os::ListedFile& listed :
             folder.list(kFinishingFolder, Notice::Subject::finished_game)) {
            const Folder::Lock lock = folder.lock();
            const std::string file = fmt::format("{}/{}", kFinishingFolder, listed.name);
            if (const std::optional<game::Record> record = folder.load(file, record_kind())) {
                complete(file, *record);
            }
        }
    }

    FileKind<Preferences> settings_kind{Notice::Subject::settings, parse_preferences};
    FileKind<online::FriendGame> friend_kind{Notice::Subject::game_in_progress, parse_friend_game};

    Folder folder;
    GameIndex index{folder};
    Preferences preferences;
    Roster roster{folder, preferences};
    career::Player player;
    bool behind = false;
};

std::optional<std::filesystem::path> default_data_folder() {
    const std::optional<std::filesystem::path> data = os::user_data_folder();
    return data ? std::optional{*data / "seabattle"} : std::nullopt;
}

UserData::UserData() : UserData(std::nullopt) {}

UserData::UserData(std::optional<std::filesystem::path> folder)
    : state_(std::make_unique<State>(std::move(folder))) {
    state_->complete_interrupted_games();
}

UserData::UserData(UserData&& other) noexcept = default;
UserData& UserData::operator=(UserData&& other) noexcept = default;
UserData::~UserData() = default;

const std::optional<std::filesystem::path>& UserData::folder() const {
    return state_->folder.root();
}

std::vector<Notice> UserData::take_notices() {
    return state_->folder.take_notices();
}

bool UserData::catch_up() {
    state_->folder.write_held_files();
    const bool changed = state_->folder.changed_elsewhere();
    if (!std::exchange(state_->behind, false) && !changed) {
        return false;
    }
    state_->roster.reclaim();
    reload();
    return true;
}

bool UserData::behind() const {
    return state_->behind;
}

void UserData::reload() {
    state_->preferences =
        state_->folder.load(kSettingsFile, state_->settings_kind).value_or(state_->preferences);
    state_->load_current(std::string{player()});
}

const Settings& UserData::settings() const {
    return state_->preferences.settings;
}

void UserData::change_settings(const Settings& before, const Settings& after) {
    if (before != after) {
        state_->change_preferences([change = std::pair{Preferences{before}, Preferences{after}}](
                                       const Preferences& stored) {
            return with_changes(stored, change.first, change.second);
        });
    }
}

const std::string& UserData::player() const {
    return state_->player.key;
}

const career::Player& UserData::current() const {
    return state_->player;
}

std::vector<career::Player> UserData::players() {
    std::vector<career::Player> players = state_->roster.all();
    std::erase_if(players, [](const career::Player& player) { return player.removed; });
    return players;
}

career::Player UserData::load(const std::string& key) {
    return state_->roster.load(key);
}

bool UserData::choose_player(const std::string& key) {
    const Folder::Lock lock = state_->folder.lock();
    if (load(key).removed) {
        return false;
    }
    state_->change_preferences([&](const Preferences& stored) {
        return Preferences{stored.settings, key};
    });
    state_->load_current(state_->preferences.player);
    return true;
}

int UserData::unclaimed_games(const std::string& name) {
    return state_->roster.has_file(name) || !load(name).removed
               ? 0
               : static_cast<int>(state_->index.games_of(name).size());
}

std::string UserData::add_player(const career::Profile& profile, bool claim) {
    const bool all_read = read_new_games(std::chrono::milliseconds{10}) == 0;
    const Folder::Lock lock = state_->folder.lock();
    // A name makes the files easier to read, but only one that nobody has gone by can be a key.
    const std::string& name = profile.called;
    const bool free = !state_->roster.has_file(name) && load(name).removed &&
                      (claim || (all_read && unclaimed_games(name) == 0));
    career::Player added{.key = free ? name : career::fresh_stand_in(),
                         .from_before_ids = claim,
                         .profile = profile};
    added.profile.called = state_->roster.free_name(name, added.key, "");
    state_->roster.save(added);
    return added.key;
}

void UserData::change(const std::function<void(career::Player&)>& change) {
    state_->change_player(std::string{player()}, change);
}

void UserData::remove_player() {
    const std::string key = player();
    if (key.empty()) {
        return;
    }
    const Folder::Lock lock = state_->folder.lock();
    for (const online::FriendGame& game : friend_games()) {
        state_->folder.remove(file_of(game));
    }
    state_->folder.remove(file_of(kSavesFolder, key));
    change([](career::Player& gone) {
        gone = {.key = gone.key,
                .ids = gone.ids,
                .from_before_ids = gone.from_before_ids,
                .removed = true,
                .profile = gone.profile};
    });
    choose_player("");
}

std::vector<Fleet> UserData::favourites(const Rules& rules) const {
    std::vector<Fleet> fleets;
    for (const career::Favourite& favourite : state_->player.favourites) {
        if (favourite.rules.places_like(rules) && fleets.size() < career::kMaxFavourites) {
            fleets.push_back(favourite.fleet);
        }
    }
    return fleets;
}

void UserData::add_favourite(const Rules& rules, const Fleet& fleet) {
    change([&](career::Player& owner) { owner.add_favourite({rules, fleet}); });
}

void UserData::remove_favourite(const Rules& rules, const Fleet& fleet) {
    change([&](career::Player& owner) { owner.remove_favourite({rules, fleet}); });
}

bool UserData::learning() const {
    return state_->player.learning;
}

void UserData::set_learning(bool learning) {
    change([&](career::Player& owner) { owner.learning = learning; });
}

ai::Memory UserData::memory() const {
    return learning() ? state_->player.memory : ai::Memory{};
}

std::size_t UserData::games_remembered() const {
    return state_->player.memory.games.size();
}

void UserData::forget() {
    change([](career::Player& owner) { owner.memory = {}; });
}

std::optional<game::SavedGame> UserData::saved_game(const std::string& key) {
    std::optional<game::SavedGame> game =
        state_->folder.load(file_of(kSavesFolder, key), State::save_kind(key));
    if (game && game::is_over(game->record)) {
        finish(game->record);
        return std::nullopt;
    }
    return game;
}

bool UserData::save_game(const game::SavedGame& game, const std::optional<game::SavedGame>& seen) {
    const std::string& key = game.record.player;
    const std::string file = file_of(kSavesFolder, key);
    const bool over = game::is_over(game.record);
    const Folder::Lock lock = state_->folder.lock();
    if (over) {
        // A copy that was killed as it filed this game has ended it all the same.
        state_->complete_interrupted_games();
    }
    const bool begins = !seen || seen->record.id != game.record.id;
    const auto holds = [&](const std::optional<game::SavedGame>& expected) {
        return state_->folder.holds(file, State::save_kind(key), expected, saved_game_text);
    };
    // Two copies that show one game make the same move for the computer.
    const bool up_to_date = holds(seen) || (!over && holds(game));
    if (!up_to_date || (begins && state_->roster.has_file(key) && load(key).removed)) {
        state_->behind = true;
        return false;
    }
    if (begins) {
        state_->write_if_new(key);
    }
    if (over) {
        finish(game.record);
    } else if (game != seen || !state_->folder.stamp(file)) {
        state_->folder.save(file, State::save_kind(key), saved_game_text(game),
                            os::Durability::buffered);
    }
    return true;
}

std::optional<online::FriendGame> UserData::stored(const online::FriendGame& game) {
    return state_->folder.load(file_of(game), state_->friend_kind);
}

bool UserData::is_unchanged(const online::FriendGame& game,
                            const std::optional<online::FriendGame>& seen) {
    return state_->folder.holds(file_of(game), state_->friend_kind, seen, friend_game_text);
}

bool UserData::save_friend_game(const online::FriendGame& game,
                                const std::optional<online::FriendGame>& seen) {
    const Folder::Lock lock = state_->folder.lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    if (!seen) {
        state_->write_if_new(game.player);
    }
    state_->folder.save(file_of(game), state_->friend_kind, friend_game_text(game),
                        os::Durability::buffered);
    return true;
}

bool UserData::drop_friend_game(const online::FriendGame& game,
                                const std::optional<online::FriendGame>& seen) {
    const Folder::Lock lock = state_->folder.lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    state_->folder.remove(file_of(game));
    return true;
}

std::optional<std::filesystem::path> UserData::friends_folder() const {
    return folder() ? std::optional{*folder() / kFriendsFolder} : std::nullopt;
}

std::vector<online::FriendGame> UserData::friend_games(const std::string& key) {
    std::vector<online::FriendGame> games;
    for (const os::ListedFile& listed :
         state_->folder.list(kFriendsFolder, Notice::Subject::game_in_progress)) {
        const std::string file = fmt::format("{}/{}", kFriendsFolder, listed.name);
        if (auto game = state_->folder.load(file, state_->friend_kind);
            game && game->player == key) {
            games.push_back(std::move(*game));
        }
    }
    std::ranges::sort(games, std::greater{}, &online::FriendGame::updated);
    return games;
}

void UserData::finish(game::Record record) {
    if (!game::is_over(record)) {
        throw BadInput("only a game that is over can be filed");
    }
    record.ended = record.ended.value_or(time_now());
    const std::string name = game::record_file_name(record);
    const Folder::Lock lock = state_->folder.lock();
    if (state_->index.record(name)) {
        state_->drop_save_of(record);
        return;
    }
    record.listed_at = state_->index.place_for(record);
    if (!state_->roster.has_file(record.player)) {
        state_->write_if_new(record.player);
    }
    const std::string file = fmt::format("{}/{}", kFinishingFolder, name);
    // The copy in the games folder, which follows at once, is the one that waits for the disk.
    state_->folder.save(file, record_kind(), record_text(record), os::Durability::buffered);
    state_->complete(file, record);
}

os::Steps<Exported> UserData::export_to(const std::filesystem::path& file) {
    return export_in_steps(&state_->folder, file);
}

os::Steps<ImportPlan> UserData::check_import(const std::filesystem::path& file) {
    return check_in_steps({this, &state_->folder, &state_->roster, &state_->index}, file);
}

os::Steps<Imported> UserData::finish_import(ImportPlan plan) {
    return merge_in_steps({this, &state_->folder, &state_->roster, &state_->index},
                          std::move(plan));
}

std::vector<career::Summary> UserData::history(const std::string& key) {
    while (read_new_games(std::chrono::seconds{1}) > 0) {
    }
    return state_->index.games_of(key);
}

std::size_t UserData::read_new_games(std::chrono::milliseconds budget) {
    return state_->index.catch_up(budget);
}

std::optional<game::Record> UserData::record(const career::Summary& game) {
    return state_->index.record(game.file);
}

}  // namespace seabattle::store
