#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/signing.hpp"
#include "game/foul.hpp"
#include "game/match.hpp"
#include "game/record.hpp"
#include "online/moves.hpp"

namespace seabattle::online {

/// The referee of a game whose fleets stay with their owners. It knows only what the two have
/// signed, and its verdict does not depend on how their lines were interleaved, so both players and
/// anyone who holds the record come to the same one.
class Transcript {
public:
    enum class Stage : std::uint8_t { greeting, placing, tossing, battle, revealing, over };

    /// Room for a call and an answer at every cell of the largest board.
    static constexpr std::size_t kMaxLines = 500;
    static constexpr std::size_t kMaxLineBytes = 700;

    Transcript() = default;
    /// Throws BadInput, naming the line that add() refuses.
    explicit Transcript(const game::SignedLines& lines);

    /// Throws BadInput, changing nothing, unless the line is signed as this side's next. A signed
    /// line that breaks the rules is taken, as the proof of a foul.
    void add(Side side, std::string_view line);
    /// The line that makes this move the side's next.
    [[nodiscard]] std::string sign(Side side, const SigningKey& key, std::string_view move) const;

    [[nodiscard]] const game::SignedLines& lines() const { return lines_; }
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const std::optional<Hello>& hello(Side side) const { return hellos_[side]; }
    /// A digest of both hellos; empty until then.
    [[nodiscard]] const std::string& game_id() const { return game_id_; }
    /// From the toss on. It knows neither fleet.
    [[nodiscard]] const std::optional<Match>& match() const { return match_; }
    [[nodiscard]] Side first() const { return first_; }
    /// Once it is revealed, and has passed every check.
    [[nodiscard]] const std::optional<Fleet>& fleet(Side side) const { return fleets_[side]; }
    [[nodiscard]] const std::optional<game::Foul>& foul() const { return foul_; }
    /// The side's first move with this verb, whether or not its time has come.
    [[nodiscard]] std::optional<std::string_view> find(Side side, std::string_view verb) const;
    /// Out of turn, so that it has yet to count.
    [[nodiscard]] bool has_resigned(Side side) const { return next_move(side) == "resign"; }

private:
    void greet(Side side, std::string_view move);
    [[nodiscard]] std::string signed_text(Side side, std::string_view move) const;
    [[nodiscard]] std::optional<std::string_view> next_move(Side side) const;

    /// Each is true if it took a move, and throws BadInput for an illegal one.
    bool step(Side side);
    bool take_commitment(Side side);
    bool take_coin(Side side);
    bool take_battle_move(Side side);
    bool take_reveal(Side side);
    void take_answer(Side side, std::string_view shots);
    void audit(Side side, const Fleet& fleet);
    void blame(Side side, game::Foul::Kind kind, std::string_view detail);

    struct Seals {
        std::string fleet;
        std::string coin;
    };

    game::SignedLines lines_;
    /// How many of each side's lines have been judged.
    BySide<std::size_t> taken_{1, 1};
    BySide<std::optional<Hello>> hellos_;
    std::string game_id_;
    BySide<std::optional<Seals>> seals_;
    BySide<std::optional<bool>> coins_;
    Side first_ = Side::home;
    std::optional<Match> match_;
    BySide<bool> revealed_{};
    BySide<std::optional<Fleet>> fleets_;
    std::optional<game::Foul> foul_;
};

}  // namespace seabattle::online
