#include "store/players.hpp"

#include "store/friend_saves.hpp"
#include "store/game_index.hpp"
#include "store/layout.hpp"
#include "store/roster.hpp"
#include "store/saves.hpp"
#include "store/settings_file.hpp"

namespace seabattle::store {

const career::Player& Players::current() const {
    return parts_.roster->current();
}

std::vector<career::Player> Players::all() const {
    std::vector<career::Player> players = parts_.roster->all();
    std::erase_if(players, [](const career::Player& player) { return player.removed; });
    return players;
}

career::Player Players::load(const std::string& key) const {
    return parts_.roster->load(key);
}

int Players::unclaimed_games(const std::string& name) const {
    return parts_.roster->has_file(name) || !load(name).removed
               ? 0
               : static_cast<int>(parts_.index->games_of(name).size());
}

std::string Players::add(const career::Profile& profile, bool claim) {
    const bool all_read = parts_.index->catch_up(std::chrono::milliseconds{10}) == 0;
    const Folder::Lock lock = parts_.folder->lock();
    // A name makes the files easier to read, but only one that nobody has gone by can be a key.
    const std::string& name = profile.called;
    const bool free = !parts_.roster->has_file(name) && load(name).removed &&
                      (claim || (all_read && unclaimed_games(name) == 0));
    career::Player added{.key = free ? name : career::fresh_stand_in(),
                         .from_before_ids = claim,
                         .profile = profile};
    added.profile.called = parts_.roster->free_name(name, added.key, "");
    parts_.roster->save(added);
    return added.key;
}

bool Players::choose(const std::string& key) {
    const Folder::Lock lock = parts_.folder->lock();
    if (load(key).removed) {
        return false;
    }
    parts_.settings->note_player(key);
    parts_.roster->turn_to(key);
    parts_.saves->file_if_over(current().key);
    return true;
}

void Players::change(const std::function<void(career::Player&)>& change) {
    parts_.roster->change(std::string{key()}, change);
}

void Players::remove() {
    if (key().empty()) {
        return;
    }
    const Folder::Lock lock = parts_.folder->lock();
    for (const online::FriendGame& game : parts_.friend_saves->list()) {
        parts_.folder->remove(file_of(game));
    }
    parts_.folder->remove(file_of(kSavesFolder, key()));
    change([](career::Player& gone) {
        gone = {.key = gone.key,
                .ids = gone.ids,
                .from_before_ids = gone.from_before_ids,
                .removed = true,
                .profile = gone.profile};
    });
    choose("");
}

}  // namespace seabattle::store
