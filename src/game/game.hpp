#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/match.hpp"
#include "game/setup.hpp"
#include "game/view.hpp"

namespace seabattle::game {

/// All that a computer is given for one move. It owns its data, so it can think on any thread.
struct Deliberation {
    ai::Computer computer;
    Observation seen;
    int shots = 1;

    [[nodiscard]] ai::Decision operator()() const { return computer.decide(seen, shots); }
};

/// Players seated at a match. It hands out views, and never a fleet that is still hidden.
class Game {
public:
    /// Throws BadInput if the log does not fit the setup.
    explicit Game(Setup setup, const Log& log = {});

    [[nodiscard]] Due due() const { return match_.due(); }
    void apply(Side side, const Event& event);

    const Volley& fire(std::span<const Cell> cells) { return match_.fire(cells); }
    /// For shots at a fleet on paper, which its owner answers.
    const Volley& record(const Volley& volley) { return match_.record(volley); }
    /// For a stored volley; see Match::replay().
    const Volley& replay(const Volley& volley) { return match_.replay(volley); }
    void resign(Side side) { match_.resign(side); }

    [[nodiscard]] const Rules& rules() const { return match_.rules(); }
    [[nodiscard]] const Log& log() const { return match_.log(); }
    [[nodiscard]] Side first() const { return setup_.first; }
    [[nodiscard]] Side to_move() const { return match_.to_move(); }
    [[nodiscard]] int shots_due() const { return match_.shots_due(); }
    [[nodiscard]] std::optional<Side> winner() const { return match_.winner(); }
    [[nodiscard]] const Observation& seen_by(Side side) const { return match_.seen_by(side); }
    /// Empty for a person.
    [[nodiscard]] std::optional<ai::Level> level(Side side) const;

    /// The next move, if it is a computer's.
    [[nodiscard]] std::optional<Deliberation> deliberation() const;

    /// What may be shown on a screen that the `viewers` look at. A fleet is in it only if none of
    /// them is shooting at it, or the game is over.
    [[nodiscard]] View view(BySide<bool> viewers) const;
    /// For all the people playing.
    [[nodiscard]] View view() const { return view({!level(Side::home), !level(Side::away)}); }

    /// Secrets included: for saving and for judging a game, never for drawing or aiming.
    [[nodiscard]] const Setup& secret_setup() const { return setup_; }

private:
    Setup setup_;
    Match match_;
};

}  // namespace seabattle::game
