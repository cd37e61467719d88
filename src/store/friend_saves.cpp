#include "store/friend_saves.hpp"

#include <algorithm>

#include "store/layout.hpp"
#include "store/roster.hpp"

namespace seabattle::store {

namespace {

FileKind<online::FriendGame> friend_kind() {
    return {Notice::Subject::game_in_progress, parse_friend_game};
}

}  // namespace

std::vector<online::FriendGame> FriendSaves::list(const std::string& key) {
    std::vector<online::FriendGame> games;
    for (const os::ListedFile& listed :
         folder_->list(kFriendsFolder, Notice::Subject::game_in_progress)) {
        const std::string file = fmt::format("{}/{}", kFriendsFolder, listed.name);
        if (auto game = folder_->load(file, friend_kind()); game && game->player == key) {
            games.push_back(std::move(*game));
        }
    }
    std::ranges::sort(games, std::greater{}, &online::FriendGame::updated);
    return games;
}

std::vector<online::FriendGame> FriendSaves::list() {
    return list(roster_->current().key);
}

FriendSaves::Seen FriendSaves::load(const online::FriendGame& game) {
    return folder_->load(file_of(game), friend_kind());
}

bool FriendSaves::is_unchanged(const online::FriendGame& game, const Seen& seen) {
    return folder_->holds(file_of(game), friend_kind(), seen, friend_game_text);
}

bool FriendSaves::save(const online::FriendGame& game, const Seen& seen) {
    const Folder::Lock lock = folder_->lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    if (!seen) {
        roster_->write_if_new(game.player);
    }
    folder_->save(file_of(game), friend_kind(), friend_game_text(game), os::Durability::buffered);
    return true;
}

bool FriendSaves::drop(const online::FriendGame& game, const Seen& seen) {
    const Folder::Lock lock = folder_->lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    folder_->remove(file_of(game));
    return true;
}

std::optional<std::filesystem::path> FriendSaves::folder() const {
    return folder_->root() ? std::optional{*folder_->root() / kFriendsFolder} : std::nullopt;
}

}  // namespace seabattle::store
