#include "game/duel.hpp"

#include <algorithm>

#include "base/sha256.hpp"
#include "game/game.hpp"

namespace seabattle::game {

Duel::Stage Duel::stage() const {
    if (!answerer) {
        return Stage::invitation;
    }
    return decided ? Stage::result : Stage::answer;
}

Duel Duel::at(Stage earlier) const {
    Duel then = *this;
    then.rematch.reset();
    if (earlier < Stage::result) {
        then.opener.shots.clear();
        then.decided = false;
    }
    if (earlier < Stage::answer) {
        then.answerer.reset();
    }
    return then;
}

std::string Duel::id() const {
    return hex_digest(encode(at(Stage::answer))).substr(0, 16);
}

Record record_of(const Duel& duel, Side own) {
    const BySide<Duel::Hand> hands{duel.hand(own), duel.hand(other(own))};
    Game game{{duel.rules_for(own),
               duel.first == own ? Side::home : Side::away,
               {{Person{}, hands.home.fleet}, {Friend{hands.away.name}, hands.away.fleet}}}};
    for (BySide<std::size_t> fired{}; !game.ended();) {
        const Side side = game.to_move();
        const bool opens = (side == Side::home) == (own == Side::home);
        if (fired[side] < hands[side].shots.size()) {
            fire(game, std::span{&hands[side].shots[fired[side]++], 1});
        } else if (opens && !duel.decided) {
            break;
        } else {
            game.apply({side, Ended{Ending::resigned}});
        }
    }
    return {.id = duel.id(), .setup = game.secret_setup(), .log = game.log()};
}

BySide<int> wins_after(const Duel& duel) {
    BySide<int> wins = duel.wins;
    if (duel.decided) {
        ++wins[record_of(duel, Side::home).log.winner().value()];
    }
    return wins;
}

Duel rematch_of(const Duel& decided, Side opener, const Fleet& fleet) {
    const BySide<int> wins = wins_after(decided);
    const Digest digest = sha256(decided.id() + std::string{kSideWords.name(opener)});
    return {.number = std::uint32_t{digest[0]} << 16U | std::uint32_t{digest[1]} << 8U | digest[2],
            .rules = decided.rules_for(opener),
            .first = decided.first == opener ? Side::away : Side::home,
            .wins = {wins[opener], wins[other(opener)]},
            .opener = {decided.hand(opener).name, fleet}};
}

}  // namespace seabattle::game
