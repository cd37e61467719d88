#pragma once

#include "game/game.hpp"

namespace seabattle::testing {

inline Called call_by(const ai::Computer& computer, const game::Game& game) {
    const Due due = game.due();
    const ai::Decision decision = computer.decide(game.seen_by(due.side), due.shots, due.arms);
    return {decision.cells, decision.strike};
}

/// The next volley, if it is a computer's.
inline std::optional<Called> computers_move(const game::Game& game) {
    const game::Contender& mover = game.secret_setup().sides[game.to_move()];
    if (game.ended() || !mover.is<ai::Computer>()) {
        return std::nullopt;
    }
    return call_by(mover.computer(), game);
}

/// Its volleys, as the other side has them.
inline std::vector<Volley> mirrored(const Log& log) {
    std::vector<Volley> volleys = log.volleys();
    for (Volley& volley : volleys) {
        volley.shooter = other(volley.shooter);
    }
    return volleys;
}

/// Whoever must name a deck does it as a computer would.
inline void name_if_due(game::Game& game) {
    if (const Due due = game.due(); due.kind == Due::Kind::name) {
        const game::Contender& namer = game.secret_setup().sides[due.side];
        const ai::Computer computer = namer.level() ? namer.computer() : ai::Computer{};
        game.apply({due.side, Named{computer.name_decks(
                                  namer.fleet.value(), game.seen_by(other(due.side)), due.shots)}});
    }
}

/// Lets computers move until the game is over or it is a person's turn.
inline void play_out(game::Game& game) {
    name_if_due(game);
    while (const auto call = computers_move(game)) {
        game::make_call(game, *call);
        name_if_due(game);
    }
}

}  // namespace seabattle::testing
