#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/memory.hpp"
#include "base/name.hpp"
#include "career/progress.hpp"
#include "career/special_rules.hpp"
#include "game/record.hpp"
#include "game/starter.hpp"

namespace seabattle::career {

/// For each board, fleet and contact rule.
inline constexpr std::size_t kMaxFavourites = 6;
/// Over all rules; it keeps a player's file far below the size that is refused.
inline constexpr std::size_t kMaxFavouritesInAll = 120;

/// A key for a player whose name cannot be theirs.
std::string fresh_stand_in();
bool is_stand_in(std::string_view key);

struct Favourite {
    Rules rules;
    Fleet fleet;

    bool operator==(const Favourite&) const = default;
};

/// How a player appears.
struct Profile {
    static constexpr int kPictures = 9;

    /// Empty until they choose a name.
    std::string called;
    int picture = 0;

    bool operator==(const Profile&) const = default;
};

/// What a player has chosen to play. A game copies it when it starts.
struct NextGame {
    ai::Level level = ai::Level::sailor;
    Rules rules;
    /// The last that the player made up, or classic if they never have.
    Rules own_rules;
    game::Starter starter = game::Starter::by_turns;

    /// Takes the choices in which `after` differs from `before`.
    void take_changes(const NextGame& before, const NextGame& after);

    bool operator==(const NextGame&) const = default;
};

/// What is kept about one person, apart from their games.
struct Player {
    static constexpr std::size_t kMaxIds = 100;

    /// What their files and games go by in one data folder. It never changes, and never passes to
    /// anyone else. The first player's is empty.
    std::string key;
    /// Who they are on any device: their own id, and then those that imports showed to be theirs.
    /// Empty until this release has written their file.
    std::vector<std::string> ids;
    /// They come from a release that gave no ids, so another device may know them by another.
    bool from_before_ids = false;
    /// Only their key, ids and profile are left, for the games that name them.
    bool removed = false;
    /// Newest first.
    std::vector<Favourite> favourites;
    bool learning = true;
    ai::Memory memory;
    /// The files of the latest games learned from, so that none is learned twice.
    std::vector<std::string> learned_from;
    Profile profile;
    NextGame next_game;
    Progress progress;
    /// They have been told of these.
    SpecialRules rules_met;

    [[nodiscard]] const std::string& called() const { return profile.called; }
    /// They have no name, and nothing but their choices of a game and the rules that they have met.
    [[nodiscard]] bool is_blank() const;

    /// Those that are legal under these rules, and at most kMaxFavourites.
    [[nodiscard]] std::vector<Fleet> favourites_for(const Rules& rules) const;
    /// What to give the computer for a new game: nothing while learning is off.
    [[nodiscard]] ai::Memory memory_to_use() const { return learning ? memory : ai::Memory{}; }

    /// Puts it first, dropping the oldest if there are too many.
    void add_favourite(const Favourite& favourite);
    void remove_favourite(const Favourite& favourite);
    /// Takes in a finished game, if it is one that teaches. False if nothing changed.
    bool learn(const game::Record& record, const std::string& file);
    /// Adds what another device has of the same person. Returns how many favourites found no room.
    int unite(const Player& other);

    bool operator==(const Player&) const = default;
};

}  // namespace seabattle::career
