#include "store/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "store/layout.hpp"

namespace seabattle::store {

FileKind<career::Player> Roster::kind() const {
    return {Notice::Subject::player,
            [this](std::string_view text) { return parse_player(text, *preferences_); }};
}

career::Player Roster::load(const std::string& key) {
    if (std::optional<career::Player> found = folder_->load(file_of(kPlayersFolder, key), kind())) {
        found->key = key;
        return std::move(*found);
    }
    career::Player player = player_without_file(key, *preferences_);
    // This release writes a player's file before any game of theirs.
    player.from_before_ids =
        preferences_->old_next_game || folder_->stamp(kGamesFolder) || folder_->stamp(kSavesFolder);
    return player;
}

void Roster::turn_to(const std::string& key) {
    career::Player player = load(key);
    current_ = player.removed ? load("") : std::move(player);
}

bool Roster::has_file(const std::string& key) const {
    return folder_->stamp(file_of(kPlayersFolder, key)).has_value();
}

std::vector<career::Player> Roster::all() {
    const std::set<std::string> keys{"", preferences_->player};
    std::vector<career::Player> players;
    for (const os::ListedFile& listed : folder_->list(kPlayersFolder, Notice::Subject::player)) {
        const std::string file = fmt::format("{}/{}", kPlayersFolder, listed.name);
        std::optional<career::Player> found = folder_->load(file, kind());
        if (found && file == file_of(kPlayersFolder, found->key)) {
            players.push_back(std::move(*found));
        }
    }
    for (const std::string& key : keys) {
        if (std::ranges::count(players, key, &career::Player::key) == 0) {
            players.push_back(load(key));
        }
    }
    std::ranges::sort(players, {}, [](const career::Player& player) {
        return std::tuple{!player.key.empty(), folded_case(player.called()), player.key};
    });
    return players;
}

std::string Roster::free_name(const std::string& name, const std::string& key,
                              std::string_view nameless) {
    const std::vector<career::Player> players = all();
    const auto taken = [&](const std::string& wanted) {
        return std::ranges::any_of(players, [&](const career::Player& other) {
            return other.key != key && !other.removed && same_name(other.called(), wanted);
        });
    };
    std::string free = name;
    for (int number = 2; taken(free); ++number) {
        const std::string ending = fmt::format(" {}", number);
        std::vector<Character> letters = characters(name.empty() ? nameless : name);
        letters.resize(std::min(letters.size(), kMaxNameCharacters - ending.size()));
        free = tidy_name(text_of(letters) + ending).value();
    }
    return free;
}

void Roster::change(const std::string& key, const std::function<void(career::Player&)>& change) {
    const Folder::Lock lock = folder_->lock();
    career::Player player = load(key);
    if (!player.removed) {
        const career::Player before = player;
        change(player);
        if (player != before || player.ids.empty()) {
            save(player);
        }
    }
    if (key == current_.key) {
        current_ = std::move(player);
    }
}

void Roster::save(career::Player& player) {
    if (player.ids.empty()) {
        player.ids.push_back(game::fresh_id());
    }
    folder_->save(file_of(kPlayersFolder, player.key), kind(), player_text(player),
                  os::Durability::flushed);
}

void Roster::reclaim() {
    if (!folder_->stamp(kAsideFolder)) {
        return;
    }
    for (const os::ListedFile& listed : folder_->list(kAsideFolder, Notice::Subject::player)) {
        const std::string file = fmt::format("{}/{}", kAsideFolder, listed.name);
        try {
            if (!listed.name.starts_with(kPlayersFolder)) {
                continue;
            }
            career::Player kept = parse_player(folder_->read_cache(file));
            const Folder::Lock lock = folder_->lock();
            if (const career::Player since = load(kept.key);
                !kept.ids.empty() && since.ids.empty()) {
                if (!kept.removed) {
                    kept.unite(since);
                }
                save(kept);
                folder_->remove(file);
            }
        } catch (const BadInput&) {
            // It is damaged, or too new for this release as well.
        }
    }
}

}  // namespace seabattle::store
