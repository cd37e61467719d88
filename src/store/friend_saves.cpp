#include "store/friend_saves.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "store/layout.hpp"
#include "store/roster.hpp"

namespace seabattle::store {
namespace {

template <typename Game>
struct Filing;

template <>
struct Filing<online::FriendGame> {
    static constexpr const char* kFolder = kFriendsFolder;
    static constexpr auto kParse = parse_friend_game;
    static constexpr auto kText = friend_game_text;
};

template <>
struct Filing<online::HeldDuel> {
    static constexpr const char* kFolder = kDuelsFolder;
    static constexpr auto kParse = parse_held_duel;
    static constexpr auto kText = held_duel_text;
};

template <typename Game>
FileKind<Game> kind_of_file() {
    return {Notice::Subject::game_in_progress, Filing<Game>::kParse};
}

template <typename Game>
std::string file_with_id(const std::string& id) {
    return fmt::format("{}/{}.json", Filing<Game>::kFolder, id);
}

}  // namespace

template <typename Game>
std::vector<Game> GamesWithFriends<Game>::list(const std::string& key) {
    std::vector<Game> games;
    for (const os::ListedFile& listed :
         folder_->list(Filing<Game>::kFolder, Notice::Subject::game_in_progress)) {
        const std::string file = fmt::format("{}/{}", Filing<Game>::kFolder, listed.name);
        if (auto game = folder_->load(file, kind_of_file<Game>()); game && game->player == key) {
            games.push_back(std::move(*game));
        }
    }
    std::ranges::sort(games, std::greater{}, &Game::updated);
    return games;
}

template <typename Game>
std::vector<Game> GamesWithFriends<Game>::list() {
    return list(roster_->current().key);
}

template <typename Game>
std::optional<Game> GamesWithFriends<Game>::find(const std::string& id) {
    constexpr std::size_t kIdDigits = 16;
    return is_hex(id, kIdDigits) ? folder_->load(file_with_id<Game>(id), kind_of_file<Game>())
                                 : std::nullopt;
}

template <typename Game>
bool GamesWithFriends<Game>::is_unchanged(const Game& game, const Seen& seen) {
    return folder_->holds(file_with_id<Game>(game.id()), kind_of_file<Game>(), seen,
                          Filing<Game>::kText);
}

template <typename Game>
bool GamesWithFriends<Game>::save(const Game& game, const Seen& seen) {
    const Folder::Lock lock = folder_->lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    if (!seen) {
        roster_->write_if_new(game.player);
    }
    folder_->save(file_with_id<Game>(game.id()), kind_of_file<Game>(), Filing<Game>::kText(game),
                  os::Durability::flushed);
    return true;
}

template <typename Game>
bool GamesWithFriends<Game>::drop(const Game& game, const Seen& seen) {
    const Folder::Lock lock = folder_->lock();
    if (!is_unchanged(game, seen)) {
        return false;
    }
    folder_->remove(file_with_id<Game>(game.id()));
    return true;
}

template <typename Game>
std::optional<std::filesystem::path> GamesWithFriends<Game>::folder() const {
    return folder_->root() ? std::optional{*folder_->root() / Filing<Game>::kFolder} : std::nullopt;
}

template class GamesWithFriends<online::FriendGame>;
template class GamesWithFriends<online::HeldDuel>;

}  // namespace seabattle::store
