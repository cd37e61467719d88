#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/signing.hpp"
#include "game/foul.hpp"
#include "game/game.hpp"
#include "game/record.hpp"
#include "online/line.hpp"
#include "online/moves.hpp"
#include "seats/seat.hpp"

namespace seabattle::online {

/// The lines that two players have signed. It checks their signatures and their seals, and gives
/// out the events that they stand for; a table referees those. The events do not depend on how the
/// lines were interleaved, so both players and anyone who holds the record come to the same
/// verdict.
class Transcript {
public:
    enum class Handshake : std::uint8_t { greeting, placing, tossing, settled };

    /// Room for a call and an answer at every cell of the largest board.
    static constexpr std::size_t kMaxLines = 500;
    static constexpr std::size_t kMaxLineBytes = 1600;

    explicit Transcript(Version version = Version::second) : version_(version) {}
    /// Throws BadInput, naming the line that add() refuses.
    explicit Transcript(const game::SignedLines& lines);

    /// Throws BadInput, changing nothing, unless the line is signed as this side's next. A signed
    /// line that breaks the rules is taken, as the proof of a foul.
    void add(Side side, std::string_view line);
    /// The line that makes this move the side's next.
    [[nodiscard]] std::string sign(Side side, const SigningKey& key, std::string_view move) const;

    [[nodiscard]] Version version() const { return version_; }
    [[nodiscard]] const game::SignedLines& lines() const { return lines_; }
    [[nodiscard]] Handshake handshake() const;
    [[nodiscard]] const std::optional<Hello>& hello(Side side) const { return hellos_[side]; }
    /// A digest of both hellos; empty until then.
    [[nodiscard]] const std::string& game_id() const { return game_id_; }
    [[nodiscard]] Side first() const { return first_; }
    [[nodiscard]] bool tossed() const { return coins_.home && coins_.away; }
    /// What the game begins with once the stage is settled: nothing, or a foul made before the
    /// toss.
    [[nodiscard]] const Log& opening() const { return opening_; }

    /// Takes the side's next line as an event, if the game has come to it.
    std::optional<Deed> take(const seats::Standpoint& point);
    [[nodiscard]] bool has_untaken(Side side) const { return next_move(side).has_value(); }

    /// The side's first move with this verb, whether or not its time has come.
    [[nodiscard]] std::optional<std::string_view> find(Side side, std::string_view verb) const;
    /// Likewise its line, which must be there.
    [[nodiscard]] const std::string& line_with(Side side, std::string_view verb) const {
        return lines_[side].at(index_of(side, verb));
    }
    /// Out of turn, so that it has yet to count.
    [[nodiscard]] bool has_resigned(Side side) const { return next_move(side) == "resign"; }
    /// Whether the side has signed that this is the winner, having heard the other's reveal. After
    /// that the other can change nothing.
    [[nodiscard]] bool has_signed_end(Side side, Side winner) const;

private:
    void greet(Side side, std::string_view move);
    /// Of the side's last line and the last of so many that it has heard, each of which has the
    /// digest of those before it.
    [[nodiscard]] std::string past_of(Side side, std::uint64_t heard) const;
    [[nodiscard]] bool can_follow(Side side, const Line& line) const;
    [[nodiscard]] std::size_t index_of(Side side, std::string_view verb) const;
    [[nodiscard]] std::optional<std::string_view> next_move(Side side) const;

    /// Each is true if it took a move, and throws BadInput for an illegal one.
    bool step(Side side);
    bool take_commitment(Side side);
    bool take_coin(Side side);
    std::optional<Deed> take_battle_move(const seats::Standpoint& point);
    [[nodiscard]] std::optional<Deed> reveal_of(Side side) const;

    struct Seals {
        std::string fleet;
        std::string coin;
    };

    Version version_ = Version::second;
    game::SignedLines lines_;
    /// How many of each side's lines have been taken.
    BySide<std::size_t> taken_{1, 1};
    BySide<std::optional<Hello>> hellos_;
    std::string game_id_;
    BySide<std::optional<Seals>> seals_;
    BySide<std::optional<bool>> coins_;
    Side first_ = Side::home;
    Log opening_;
};

}  // namespace seabattle::online
