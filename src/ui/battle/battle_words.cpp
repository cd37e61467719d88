#include "ai/deductions.hpp"
#include "career/career.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/arms/weapon_words.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {

std::string BattleScene::headline() const {
    const Side side = shown_turn();
    const std::string who = players_.name(strings(), side);
    if (ended() && caught_up() && !playback_.shooter()) {
        return game().log().ending(Ending::sunk) ? tr("The last ship is sunk!")
                                                 : tr("The game is over");
    }
    if (friend_ && friend_->status().claimed) {
        return tr("Your friend did not wait");
    }
    if (const auto* const answering = std::get_if<Answering>(&mode_)) {
        const Side owner = table_->answerer().value();
        const std::string cell = coordinates_of(owner).name(answering->call().asked());
        const std::optional<Strike>& strike = answering->call().strike();
        return strike ? name_of(strings(), strike->weapon) + ": " + cell + '?'
                      : tr("{} calls {}", players_.name(strings(), other(owner)), cell);
    }
    if (game().due().kind == Due::Kind::name && caught_up() && !playback_.shooter()) {
        return players_.is_you(side) ? tr("You hit a mine!") : tr("{} hit a mine!", who);
    }
    if (const Due due = game().due(); caught_up() && due.is(Due::Kind::answer, other(side)) &&
                                      players_.local(side) && !playback_.shooter()) {
        return tr("Waiting for {}", players_.name(strings(), due.side));
    }
    if (!players_.local(side)) {
        return friend_ && !friend_->present() ? tr("Waiting for {}", who) : tr("{} is firing", who);
    }
    if (const std::optional<Weapon> weapon = aims_[side].hand.held()) {
        return name_of(strings(), *weapon);
    }
    return players_.is_you(side) ? tr("Your turn") : tr("{}, your turn", who);
}

std::string BattleScene::friend_news() const {
    if (friend_->status().presence == online::Presence::offline) {
        return tr("No connection. The game goes on when it is back.");
    }
    if (friend_->status().presence == online::Presence::left) {
        return friend_->status().claimed ? tr("They have claimed the game, and left it.")
                                         : tr("Your friend says that they have left the game.");
    }
    if (friend_->status().late && friend_->status().awaited == Side::away &&
        friend_->status().waited >= online::kFairWait) {
        return tr("You were late first, so you cannot claim the game.");
    }
    if (friend_->status().presence == online::Presence::kept) {
        return tr("Your friend has kept the game for later.");
    }
    if (friend_->status().awaited == Side::home &&
        friend_->status().waited >= online::kFairWait / 2) {
        return tr("After two minutes, your friend may claim the game.");
    }
    if (ended() && caught_up() && !table_->over()) {
        return tr("Waiting for the other fleet to be shown");
    }
    return {};
}

std::string BattleScene::remark() const {
    if (std::string news = friend_ ? friend_news() : ""; !news.empty()) {
        return news;
    }
    if (aims_[aimer()].hand.held()) {
        return weapon_coaching();
    }
    if (const auto* const answering = std::get_if<Answering>(&mode_);
        answering != nullptr && answering->call().is_radar()) {
        return tr("How many unhit decks are in the square?");
    }
    if (std::string news = naming_news(); !news.empty()) {
        return news;
    }
    const game::Record& record = table_->record();
    const bool helped = record.assisted && career::is_rated(record);
    const bool on_turn = std::holds_alternative<OnTurn>(mode_);
    if (game().rules().turn == Turn::salvo && on_turn) {
        const std::size_t picked = aims_[aimer()].picked().size();
        return tr("Pick the cells of your salvo: {} of {}", picked, volley_size());
    }
    if (const std::string odds = race(); !odds.empty()) {
        return tr("Blind guesses.") + ' ' + odds;
    }
    if (helped) {
        return tr("Played with help: a win earns no points.");
    }
    const std::string how = on_turn && game().seen_by(aimer()).answers() == 0 ? coaching() : "";
    if (how.empty() && record.against<game::Nobody>()) {
        return tr("Sink the whole fleet. Your friend fires back later.");
    }
    return how.empty() ? remark_on(strings(), record.purpose, record.shots_to_beat) : how;
}

std::string BattleScene::naming_news() const {
    if (const auto* const naming = std::get_if<Naming>(&mode_)) {
        return naming->blind()
                   ? tr("You must give a deck away.")
                   : strings().tr_n("Pick {} deck of your own to give away.",
                                    "Pick {} decks of your own to give away.", game().due().shots);
    }
    if (playback_.volleys() == 0 || playback_.shooter() || ended()) {
        return {};
    }
    const Volley& last = game().log().volleys().at(playback_.volleys() - 1);
    std::vector<Cell> unhit = last.named;
    std::erase_if(unhit,
                  [&](Cell deck) { return !shown_to(other(last.shooter)).named().contains(deck); });
    const std::string decks = coordinates_of(last.shooter).names(unhit);
    if (decks.empty()) {
        return {};
    }
    return players_.is_you(last.shooter)
               ? tr("You have named {}.", decks)
               : tr("{} names a deck: {}", players_.name(strings(), last.shooter), decks);
}

std::string BattleScene::why_not_at(Cell cell, Side shooter) const {
    if (shown_to(shooter).rules().land.contains(cell)) {
        return tr("That is land.");
    }
    return shown_to(shooter).unshot().contains(cell) ? tr("No ship can be there.")
                                                     : tr("You have already fired there.");
}

std::string BattleScene::coaching() const {
    const auto name = [&](Command command) {
        return binding_name(strings(), command, ambient().device);
    };
    switch (ambient().device) {
        case Device::touch: return tr("Tap to aim, and tap again to fire");
        case Device::gamepad:
            return tr("{} fires, and {} reaches the buttons", name(Command::select),
                      name(Command::next));
        case Device::keyboard:
            return tr("{} fires, and {} lets you type a cell", name(Command::confirm),
                      name(Command::type_cell));
        case Device::mouse: break;
    }
    return {};
}

std::string BattleScene::advice() const {
    const auto finding = aims_[aimer()].assistant.finding(shown_to(aimer()));
    if (!finding) {
        return {};
    }
    const Coordinates coordinates = coordinates_of(other(aimer()));
    const std::string cell = finding->strike ? name_of(strings(), coordinates, *finding->strike)
                                             : coordinates.name(finding->cell);
    const review::Judgement& judgement = finding->judgement;
    if (finding->hinted.empty()) {
        return cell + ". " + verdict_on(strings(), coordinates, judgement);
    }
    const std::string reason = sentence_of(strings(), coordinates, message_of(judgement.reason));
    if (finding->hinted.size() == 1) {
        return tr("Hint: {}", cell) + ". " + reason;
    }
    const bool chases = judgement.reason.kind == review::Grounds::Kind::follows_wound ||
                        judgement.reason.kind == review::Grounds::Kind::certain;
    return tr("Hint: {}", coordinates.names(finding->hinted)) + ". " +
           (chases ? tr("First follow up your hits; spread any shots that are left.")
                   : tr("Spread out, so that each shot may find a different ship."));
}

std::optional<int> BattleScene::blind_odds(Side shooter) const {
    const Observation& seen = shown_to(shooter);
    if (seen.all_sunk() || seen.rules().miss != Miss::plain || arms_shown(shooter).any() ||
        !seen.open_echoes().empty()) {
        return std::nullopt;
    }
    const ai::Deductions known = ai::deduce(seen);
    if (known.afloat.empty() || known.afloat.front() != Length{1} || !known.named.empty()) {
        return std::nullopt;
    }
    const int boats = seen.rules().decks() - seen.hits().size();
    return std::max((known.open.size() + boats / 2) / boats, 1);
}

std::string BattleScene::race() const {
    const BySide<std::optional<int>> odds{blind_odds(Side::home), blind_odds(Side::away)};
    if (!odds.home || !odds.away || ended()) {
        return {};
    }
    return tr("{}: 1 in {}", players_.name(strings(), Side::home), *odds.home) + "; " +
           tr("{}: 1 in {}", players_.name(strings(), Side::away), *odds.away);
}

}  // namespace seabattle::ui
