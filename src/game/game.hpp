#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/bad_input.hpp"
#include "game/log.hpp"
#include "game/setup.hpp"
#include "game/view.hpp"

namespace seabattle::game {

/// An event that the rules do not allow, and the foul that it would be from a friend.
class IllegalEvent : public BadInput {
public:
    IllegalEvent(Foul::Kind kind, const std::string& cause) : BadInput(cause), kind_(kind) {}

    [[nodiscard]] Foul::Kind kind() const { return kind_; }

private:
    Foul::Kind kind_;
};

/// Throws BadInput unless one who has seen this may make the call that is due. Returns it with a
/// strike's cells filled in.
Called check_call(const Observation& seen, const Due& due, Called call);

/// Throws BadInput unless these are so many decks that the other side, having seen this, does not
/// know. Without the fleet, it only finds what is plainly impossible. Returns what they then know.
Observation check_naming(Observation seen, const std::optional<Fleet>& fleet, int count,
                         std::span<const Cell> decks);

/// What the fleet says to one who has seen this.
Answered answers_of(const Fleet& fleet, const Observation& seen, const Called& call);

/// The fold of a log, and the only referee. It hands out views, and never a fleet that is hidden.
class Game {
public:
    /// Throws IllegalEvent if the log does not fit the setup.
    explicit Game(Setup setup, const Log& log = {});

    /// The only way to change it. Throws IllegalEvent, and then nothing has changed. An answer is
    /// checked against its fleet as soon as that is known. An ending that follows from an event is
    /// logged after it, and of two fouls the first stands.
    void apply(const Event& event);

    [[nodiscard]] Due due() const;
    /// Its kind is `nothing` while the game waits only for the other side.
    [[nodiscard]] Due due_from(Side side) const;
    /// The answer that is due, if that fleet is known.
    [[nodiscard]] std::optional<Answered> known_answer() const;

    /// As `home` has them.
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    /// Of this side's board.
    [[nodiscard]] const Rules& rules_at(Side owner) const { return seen_[other(owner)].rules(); }
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] Side first() const { return setup_.first; }
    [[nodiscard]] Side to_move() const { return to_move_; }
    /// The most shots that the next volley may have.
    [[nodiscard]] int shots_due() const;
    [[nodiscard]] Arms arms(Side side) const { return arms_of(seen_[side], seen_[other(side)]); }
    [[nodiscard]] bool ended() const { return log_.ended(); }
    /// A game may end with none.
    [[nodiscard]] std::optional<Side> winner() const { return log_.winner(); }
    /// What this side knows of the other's board.
    [[nodiscard]] const Observation& seen_by(Side side) const { return seen_[side]; }
    [[nodiscard]] std::optional<ai::Level> level(Side side) const {
        return setup_.sides[side].level();
    }
    /// Empty until the game has ended and that fleet is known.
    [[nodiscard]] std::optional<Fleet> shown_fleet(Side owner) const;

    /// What may be shown on a screen that the `viewers` look at. A fleet is in it only if none of
    /// them is shooting at it, or the game has ended.
    [[nodiscard]] View view(BySide<bool> viewers) const;
    /// For the people playing at this screen.
    [[nodiscard]] View view() const {
        return view({setup_.sides.home.is<Person>(), setup_.sides.away.is<Person>()});
    }

    /// Secrets included: for saving and for judging a game, never for drawing or aiming.
    [[nodiscard]] const Setup& secret_setup() const { return setup_; }

private:
    void take(Side side, const Called& call);
    void take(Side side, const Answered& reply);
    void take(Side side, const Named& naming);
    void take(Side side, const Revealed& shown);
    void take(Side side, const Ended& ending);
    void end_if_decided(Side owner);

    Setup setup_;
    Log log_;
    BySide<Observation> seen_;
    Side to_move_;
    /// It waits for its answers.
    std::optional<Called> called_;
    /// How many decks the last shooter has yet to name.
    int to_name_ = 0;
    /// It has shown its fleet, or by a foul has lost the right to.
    BySide<bool> revealed_{};
};

/// The side to move calls these cells, and the other's fleet, which must be known, answers. A
/// naming may then be due.
const Volley& fire(Game& game, std::span<const Cell> cells);
const Volley& make_call(Game& game, const Called& call);

}  // namespace seabattle::game
