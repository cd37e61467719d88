#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/bad_input.hpp"
#include "career/player.hpp"
#include "online/friend_game.hpp"
#include "online/held_duel.hpp"
#include "store/settings.hpp"

// The files of docs/reference/formats.md: text in, validated values out. Every parser throws
// BadInput with the cause.
namespace seabattle::store {

inline constexpr std::size_t kMaxFileBytes = 1'000'000;

/// The system would not give the file, which says nothing about what is in it.
class Unreadable : public BadInput {
public:
    using BadInput::BadInput;
};

/// The file is of a format version that a later release wrote.
class NewerVersion : public BadInput {
public:
    using BadInput::BadInput;
};

/// The file is a record, but its rules allow no such fleet.
class IllegalFleet : public BadInput {
public:
    using BadInput::BadInput;
};

enum class Scrutiny : std::uint8_t {
    form,        ///< each field is well-formed; the moves may be anything
    legal_game,  ///< and the moves make a legal, finished game
    summary,     ///< likewise, but the computer's memory, which is most of the file, is left unread
};

std::string record_text(const game::Record& record);
game::Record parse_record(std::string_view text, Scrutiny scrutiny = Scrutiny::legal_game);
/// Its errors begin with the file's name.
game::Record read_record(const std::filesystem::path& file,
                         Scrutiny scrutiny = Scrutiny::legal_game);
std::string saved_game_text(const game::SavedGame& game);
game::SavedGame parse_saved_game(std::string_view text);

std::string friend_game_text(const online::FriendGame& game);
/// The signatures are left to whoever plays on, as they take a while.
online::FriendGame parse_friend_game(std::string_view text);

std::string held_duel_text(const online::HeldDuel& held);
online::HeldDuel parse_held_duel(std::string_view text);

struct Preferences {
    Settings settings;
    /// The key of whoever played last.
    std::string player;
    /// Versions 1 and 2 held that player's choices. It is never written.
    std::optional<career::NextGame> old_next_game;

    bool operator==(const Preferences&) const = default;
};

std::string preferences_text(const Preferences& preferences);
Preferences parse_preferences(std::string_view text);
/// `target`, but for the settings in which `after` differs from `before`.
Preferences with_changes(const Preferences& target, const Preferences& before,
                         const Preferences& after);

std::string player_text(const career::Player& player);
/// An old player's choices come partly from the `preferences` of the same folder.
career::Player parse_player(std::string_view text, const Preferences& preferences = {});
/// What is known of someone who has no file.
career::Player player_without_file(const std::string& key, const Preferences& preferences);

/// The text of any of these files; empty if there is none. Throws BadInput if it cannot be read or
/// is too large.
std::optional<std::string> read_document(const std::filesystem::path& file);

}  // namespace seabattle::store
