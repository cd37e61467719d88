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

/// What an unfinished game with a friend waits for.
enum class Standing : std::uint8_t { meeting, own_move, their_move, claimed, over };
inline constexpr Keywords<Standing, 5> kStandingWords{
    "a standing", {"meeting", "own_move", "their_move", "claimed", "over"}};

/// How a player has held the game up for long enough to be claimed against.
enum class Lapse : std::uint8_t {
    none,
    away,  ///< one of the two was away, so the other side may or may not have been waiting
    slow,  ///< their own move was due, and the other side was there, waiting
};
inline constexpr Keywords<Lapse, 3> kLapseWords{"a lapse", {"none", "away", "slow"}};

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
    /// A guest's code came in a link, so it has no typo, and a host who is not there is waited for.
    bool by_link = false;
    /// What the server knows this player by.
    std::string ticket;
    /// The other player's id there, once they have said hello.
    std::string partner;

    /// How many games came before this one, and who won them.
    int round = 0;
    BySide<int> wins{};
    /// Each side's last line of the game before, which offered this one.
    BySide<std::string> rematch_lines;
    /// Proves to an old copy of the other side's that there was a game before: see
    /// Series::receipt().
    std::string last_receipt;

    /// This game's key, salt and coin follow from it.
    std::string secret;
    std::optional<Fleet> fleet;
    game::SignedLines lines;
    CellSet notes;
    Time started{};
    Time updated{};
    /// The player left it for later, so it does not go on by itself.
    bool put_aside = false;
    /// The player has stopped waiting for the other side, which ended the game on this device.
    bool given_up = false;
    /// The player's own. It is forgiven when the other side plays on.
    Lapse lapse = Lapse::none;
    /// For a list, which cannot spare the time to check the lines.
    Standing standing = Standing::meeting;

    /// As its first line has it, signed or not.
    [[nodiscard]] std::optional<Hello> hello(Side side) const;
    /// It gives no secret away.
    [[nodiscard]] std::string id() const { return hex_digest("file " + ticket).substr(0, 16); }

    bool operator==(const FriendGame&) const = default;
};

}  // namespace seabattle::online
