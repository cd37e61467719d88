#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "online/friend_game.hpp"
#include "online/signed_seats.hpp"
#include "online/status.hpp"

namespace seabattle::online {

/// One player's side of a game and its rematches, with no network: the greeting, the seals and the
/// toss, and then a table for the battle. The player is always `home`. A move that is not theirs to
/// make now is ignored, since the game may have moved on while they chose it.
class Series {
public:
    /// Throws BadInput if the lines do not hold.
    explicit Series(FriendGame game);

    void accept();
    void place(const Fleet& fleet);
    /// In this game's battle, in place of a person.
    void hand_to(seats::SeatPtr player);
    /// Makes the moves that are ready.
    void go_on();
    void offer_rematch();
    /// Ends the battle on this side alone. A win on the board and a resignation stand; otherwise
    /// the game is claimed, unless no fleet could have given the other side's answers, which is a
    /// foul.
    void give_up();
    /// Throws BadInput unless it is the other side's next line, signed. A fleet that is shown after
    /// give_up() still counts.
    void hear(std::string_view line);

    [[nodiscard]] Phase phase() const;
    /// Null until the toss. A person's moves are submitted to it.
    [[nodiscard]] const std::shared_ptr<seats::Table>& table() const { return table_; }
    [[nodiscard]] std::optional<game::Foul> foul() const;
    /// Somebody has resigned, or this side has won on the board, so there is nothing to claim.
    [[nodiscard]] bool result_stands() const;
    /// False once a foul has made the other side's lines of no account.
    [[nodiscard]] bool listens() const;
    /// Whose move it is. After the end it is the other side's, who may have yet to sign it.
    [[nodiscard]] Side awaited() const;
    /// The game is over, and nothing more of the other side's belongs in its record.
    [[nodiscard]] bool closed() const;
    [[nodiscard]] bool allows_rematch() const;
    [[nodiscard]] bool offered_rematch(Side side) const;
    /// The other side's latest line, with all that its author needs to check it.
    [[nodiscard]] std::string receipt() const;
    /// Whether that is a line of this player's own, which this copy of the game does not have.
    [[nodiscard]] bool is_behind(std::string_view receipt) const;
    /// Both players' wins, this game's included once it is over.
    [[nodiscard]] BySide<int> wins() const;
    [[nodiscard]] std::optional<Rules> rules() const;
    /// Fit to show; empty if they gave none.
    [[nodiscard]] std::string friend_name() const;
    /// The game so far. It has the other fleet only once that is revealed and checked.
    [[nodiscard]] game::Record record() const;
    [[nodiscard]] const Transcript& transcript() const { return *transcript_; }

    [[nodiscard]] FriendGame saved() const;
    /// All but the lines, which the transcript has, and the notes, which the table has.
    [[nodiscard]] const FriendGame& game() const { return game_; }
    [[nodiscard]] FriendGame& game() { return game_; }

private:
    void say(std::string_view move);
    void greet(const Rules& rules);
    void set_table();
    [[nodiscard]] game::Record first_record() const;
    [[nodiscard]] bool said(std::string_view verb) const;
    void begin_rematch();

    FriendGame game_;
    std::shared_ptr<Transcript> transcript_;
    seats::SeatPtr player_;
    std::shared_ptr<SigningSeat> own_seat_;
    std::shared_ptr<seats::Table> table_;
};

}  // namespace seabattle::online
