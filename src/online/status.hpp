#pragma once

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
    left,  ///< for good
};

/// How things stand with a friend. It is all that a screen knows of the network.
struct FriendStatus {
    Phase phase = Phase::meeting;
    Presence presence = Presence::offline;
    std::optional<net::Failure> failure;
    Role role = Role::host;
    std::string server;
    std::string room;
    /// The server has the room, so the code may be given out.
    bool entered = false;
    /// The other player has said hello.
    bool met = false;
    /// Fit to show; empty if they gave none.
    std::string name;
    std::optional<Rules> rules;
    bool fleet_placed = false;
    /// This player has.
    bool resigned = false;
    std::optional<game::Foul> foul;
    /// This game's included, once it is over.
    BySide<int> wins{};
    BySide<bool> offered_rematch{};
    /// The last thing that they said, and how many they have.
    std::optional<Phrase> phrase;
    int phrases = 0;
};

}  // namespace seabattle::online
