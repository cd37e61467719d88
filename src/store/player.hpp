#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/memory.hpp"
#include "play/record.hpp"
#include "store/progress.hpp"

namespace seabattle::store {

inline constexpr std::size_t kMaxNameCharacters = 20;
/// For each board, fleet and contact rule.
inline constexpr std::size_t kMaxFavourites = 6;
/// Over all rules; it keeps a player's file far below the size that is refused.
inline constexpr std::size_t kMaxFavouritesInAll = 120;

/// The name without blanks at its ends or doubled inside. Empty if it is too long, is not UTF-8 or
/// has a control character. The empty name is the default player's.
std::optional<std::string> tidy_name(std::string_view typed);

struct Favourite {
    Rules rules;
    Fleet fleet;

    bool operator==(const Favourite&) const = default;
};

/// How a player appears, and what they like to play.
struct Profile {
    static constexpr int kPictures = 9;

    /// What they are called now, if they have been renamed.
    std::string called;
    int picture = 0;
    /// As they left them for another player's.
    std::optional<ai::Level> level;
    std::optional<Rules> rules;

    bool operator==(const Profile&) const = default;
};

/// What is kept about one person, apart from their games.
struct Player {
    /// The first that they had. Their files and games go by it for good.
    std::string name;
    /// Newest first.
    std::vector<Favourite> favourites;
    bool learning = true;
    ai::Memory memory;
    /// The files of the latest games learned from, so that none is learned twice.
    std::vector<std::string> learned_from;
    Profile profile;
    Progress progress;

    [[nodiscard]] const std::string& called() const {
        return profile.called.empty() ? name : profile.called;
    }
    /// Puts it first, dropping the oldest if there are too many.
    void add_favourite(const Favourite& favourite);
    void remove_favourite(const Favourite& favourite);
    /// Takes in a finished game, if it is one that teaches. False if nothing changed.
    bool learn(const play::Record& record, const std::string& file);

    bool operator==(const Player&) const = default;
};

/// A game in progress.
struct SavedGame {
    play::Record record;
    /// The cells that each side has pencilled on the board it shoots at.
    BySide<CellSet> notes{};

    bool operator==(const SavedGame&) const = default;
};

}  // namespace seabattle::store
