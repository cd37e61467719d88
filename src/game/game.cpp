#include "game/game.hpp"

#include <utility>

namespace seabattle::game {

Game::Game(Setup setup, const Log& log)
    : setup_(std::move(setup)),
      match_(setup_.rules, setup_.first, {setup_.seats.home.fleet, setup_.seats.away.fleet}) {
    match_.replay(log);
}

void Game::apply(Side side, const Event& event) {
    match_.apply(side, event);
    setup_.seats[side].fleet = match_.fleet(side);
}

std::optional<ai::Level> Game::level(Side side) const {
    const std::optional<ai::Computer>& computer = setup_.seats[side].computer;
    return computer ? std::optional{computer->level} : std::nullopt;
}

std::optional<Deliberation> Game::deliberation() const {
    const std::optional<ai::Computer>& computer = setup_.seats[to_move()].computer;
    if (!computer || winner()) {
        return std::nullopt;
    }
    return Deliberation{*computer, seen_by(to_move()), shots_due()};
}

View Game::view(BySide<bool> viewers) const {
    const auto board_of = [&](Side owner) {
        const bool shown = winner() || !viewers[other(owner)];
        return BoardView{seen_by(other(owner)), shown ? match_.fleet(owner) : std::nullopt};
    };
    return {board_of(Side::home), board_of(Side::away)};
}

}  // namespace seabattle::game
