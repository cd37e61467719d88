#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "online/friend_game.hpp"
#include "online/transcript.hpp"

namespace seabattle::online {

/// One player's side of a game and its rematches, with no network: it signs their moves, makes
/// those that need no choice, and takes the other's. The player is always `home`. A move that is
/// not theirs to make now is ignored, since the game may have moved on while they chose it.
class Series {
public:
    enum class Phase : std::uint8_t {
        meeting,  ///< the other player has not said hello
        invited,  ///< a guest has the rules, and has yet to accept them
        placing,
        placed,  ///< the other player has not, or the toss is under way
        battle,  ///< until the other fleet is revealed
        over,
    };

    /// Throws BadInput if the lines do not hold.
    explicit Series(FriendGame game);

    void accept();
    void place(const Fleet& fleet);
    /// Throws BadInput if the rules do not allow the call.
    void call(std::span<const Cell> cells);
    void resign();
    void offer_rematch();
    /// Ends a battle that the other side stays away from.
    void give_up();
    /// Throws BadInput unless it is the other side's next line, signed.
    void hear(std::string_view line);

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] bool on_turn() const;
    [[nodiscard]] bool offered_rematch(Side side) const;
    /// Both players' wins, this game's included once it is over.
    [[nodiscard]] BySide<int> wins() const;
    [[nodiscard]] std::optional<Rules> rules() const;
    /// Fit to show; empty if they gave none.
    [[nodiscard]] std::string friend_name() const;
    /// The game so far. It has the other fleet only once that is revealed and checked.
    [[nodiscard]] game::Record record() const;
    [[nodiscard]] const Transcript& transcript() const { return transcript_; }

    [[nodiscard]] FriendGame saved() const;
    /// All but the lines, which the transcript has.
    [[nodiscard]] const FriendGame& game() const { return game_; }
    [[nodiscard]] FriendGame& game() { return game_; }

private:
    void say(std::string_view move);
    void go_on();
    [[nodiscard]] std::optional<std::string> forced_move() const;
    [[nodiscard]] bool said(std::string_view verb) const;
    void begin_rematch();

    FriendGame game_;
    Transcript transcript_;
    std::optional<game::Foul> absence_;
};

}  // namespace seabattle::online
