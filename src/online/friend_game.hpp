#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/record.hpp"
#include "online/moves.hpp"

namespace seabattle::online {

/// How a player came to the server.
enum class Role : std::uint8_t { host, guest, any };

inline constexpr Keywords<Role, 3> kRoleWords{"a role", {"host", "guest", "any"}};

/// All that one player holds of a series of games over the network. It has their secrets.
struct FriendGame {
    /// Whose it is, and the name that the other player sees.
    std::string player;
    std::string name;
    std::string server;
    /// This program was the server.
    bool at_home = false;
    std::string room;
    Role role = Role::host;
    /// What the server knows this player by.
    std::string ticket;
    /// The other player's id there, once they have said hello.
    std::string partner;

    /// How many games came before this one, and who won them.
    int round = 0;
    BySide<int> wins{};
    /// Each side's last line of the game before, which offered this one.
    BySide<std::string> rematch_lines;

    /// This game's key, salt and coin follow from it.
    std::string secret;
    std::optional<Fleet> fleet;
    game::SignedLines lines;
    CellSet notes;
    Time started{};
    Time updated{};
    /// The player left it for later, so it does not go on by itself.
    bool put_aside = false;

    /// As its first line has it, signed or not.
    [[nodiscard]] std::optional<Hello> hello(Side side) const;
    /// It gives no secret away.
    [[nodiscard]] std::string id() const { return hex_digest("file " + ticket).substr(0, 16); }

    bool operator==(const FriendGame&) const = default;
};

}  // namespace seabattle::online
