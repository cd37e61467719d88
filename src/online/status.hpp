#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "game/foul.hpp"
#include "net/link.hpp"
#include "online/friend_game.hpp"
#include "online/phrase.hpp"

namespace seabattle::online {

enum class Phase : std::uint8_t {
    meeting,  ///< the other player has not said hello
    invited,  ///< a guest has the rules, and has yet to accept them
    placing,
    placed,  ///< the other player has not, or the toss is under way
    battle,  ///< until the other fleet is revealed
    over,
};

enum class Presence : std::uint8_t {
    offline,  ///< this player has no connection
    away,
    here,
    kept,  ///< they say that they have put the game aside
    left,  ///< they say that they have ended it, which ends nothing here
};

/// For how long a move may be due before the other player can claim the game.
inline constexpr std::chrono::seconds kFairWait{120};

/// How things stand with a friend. It is all that a screen knows of the network.
struct FriendStatus {
    Phase phase = Phase::meeting;
    Presence presence = Presence::offline;
    std::optional<net::Failure> failure;
    Role role = Role::host;
    bool by_link = false;
    std::string server;
    std::string room;
    /// The server has the room, so the code may be given out.
    bool entered = false;
    /// The other player has said hello.
    bool met = false;
    /// They say that they left by claiming the game.
    bool claimed = false;
    /// This player kept them waiting first, and so has no claim.
    bool late = false;
    /// They have yet to hear of the claim or the resignation that ended the game here.
    bool unheard = false;
    /// Whoever is there speaks another version of the protocol.
    bool other_version = false;
    /// Fit to show; empty if they gave none.
    std::string name;
    std::optional<Rules> rules;
    /// This player has resigned, though it may have yet to count.
    bool resigned = false;
    std::optional<game::Foul> foul;
    /// Whose move is due, and for how long it has been.
    Side awaited = Side::away;
    std::chrono::seconds waited{};
    /// Of the games before this one, so that it gives away no ending that is still being shown.
    BySide<int> wins{};
    bool allows_rematch = false;
    BySide<bool> offered_rematch{};
    /// The last thing that each has said, and how many they have.
    BySide<std::optional<Phrase>> phrase;
    BySide<int> phrases{};

    [[nodiscard]] bool may_claim(std::chrono::seconds fair_wait = kFairWait) const {
        return phase == Phase::battle && awaited == Side::away && waited >= fair_wait && !late;
    }
};

}  // namespace seabattle::online
