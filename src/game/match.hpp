#pragma once

#include <optional>
#include <span>

#include "game/event.hpp"
#include "game/log.hpp"
#include "rules/observation.hpp"

namespace seabattle {

/// The referee. It holds the fleets, gives the turns and keeps the log. A fleet may be unknown, as
/// one on paper is; its owner then gives the answers. An illegal move throws BadInput and changes
/// nothing.
class Match {
public:
    Match(const Rules& rules, Side first, BySide<std::optional<Fleet>> fleets);

    [[nodiscard]] Due due() const;
    /// A call at a known fleet is answered at once; any other waits for the owner's answers, which
    /// are checked against the fleet when it is revealed.
    void apply(Side side, const Event& event);

    /// The side to move fires at a known fleet, and the referee answers.
    const Volley& fire(std::span<const Cell> cells);
    /// Takes a volley that has just been answered, checking the answers as far as they can be.
    const Volley& record(const Volley& volley);
    /// Takes a stored volley. Answers from paper are not searched for a contradiction, so that a
    /// game that holds one still opens.
    const Volley& replay(const Volley& volley);
    void resign(Side side);
    /// Replays every event of a log, in order.
    void replay(const Log& log);

    [[nodiscard]] const Rules& rules() const { return seen_.home.rules(); }
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] Side to_move() const { return to_move_; }
    [[nodiscard]] std::optional<Side> winner() const;
    /// The most shots that the next volley may have.
    [[nodiscard]] int shots_due() const;
    /// What this side knows of the other's board.
    [[nodiscard]] const Observation& seen_by(Side side) const { return seen_[side]; }
    [[nodiscard]] const std::optional<Fleet>& fleet(Side side) const { return fleets_[side]; }

private:
    enum class Origin : std::uint8_t { fresh, stored };

    const Volley& take(const Volley& volley, Origin origin);
    void accept(const Called& call);
    void accept(const Answered& reply);
    void accept(const Revealed& shown);
    void check_turn(const Volley& volley) const;

    BySide<std::optional<Fleet>> fleets_;
    BySide<Observation> seen_;
    Side to_move_;
    Log log_;
    /// The cells that wait for their answers.
    std::vector<Cell> called_;
    BySide<bool> revealed_{};
};

}  // namespace seabattle
