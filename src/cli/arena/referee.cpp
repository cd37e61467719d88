#include "cli/arena/referee.hpp"

#include <algorithm>

namespace seabattle::cli {

std::vector<Volley> sink_fleet(const Rules& rules, Player& player, const Fleet& target) {
    const int guns = rules.turn == Turn::salvo ? static_cast<int>(rules.fleet.size()) : 1;
    std::vector<Volley> volleys;
    for (Observation seen{rules}; !seen.all_sunk();) {
        Volley& volley = volleys.emplace_back();
        for (const Cell cell : player.aim(seen, std::min(guns, seen.unshot().size()))) {
            volley.shots.push_back({cell, answer_shot(rules, target, seen.hits(), cell)});
            seen.record(volley.shots.back());
            player.hear_result(volley.shots.back());
        }
        if (volley.shots.empty()) {
            throw std::logic_error("a player found nothing to fire at while ships were afloat");
        }
    }
    player.finish(true, target);
    return volleys;
}

Match fight(Match match, const BySide<Player*>& players) {
    while (!match.winner()) {
        const Side side = match.to_move();
        const std::vector<Cell> cells = players[side]->aim(match.seen_by(side), match.shots_due());
        for (const Shot& shot : match.fire(cells).shots) {
            players[side]->hear_result(shot);
            players[other(side)]->hear_incoming(shot);
        }
    }
    for (const Side side : kBothSides) {
        players[side]->finish(match.winner() == side, *match.fleet(other(side)));
    }
    return match;
}

}  // namespace seabattle::cli
