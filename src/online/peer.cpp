#include "online/peer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace seabattle::online {
namespace {

constexpr std::string_view kPeerVersion = "1";

bool was_saved(const FriendGame& game) {
    return game.updated != Time{};
}

}  // namespace

Peer::Peer(const FriendGame& game, net::Dialler dial, PeerStorage storage)
    : series_(game),
      link_({net::parse_url(game.server), game.room, std::string{kRoleWords.name(game.role)},
             game.ticket, game.partner},
            std::move(dial), was_saved(game)),
      storage_(std::move(storage)),
      entered_(was_saved(game)),
      sent_(progress(Side::home)) {
    series_.game().put_aside = false;
    keep_and_send();
}

Peer::Progress Peer::progress(Side side) const {
    return {series_.game().round, series_.transcript().lines()[side].size()};
}

Presence Peer::presence() const {
    if (friend_left_) {
        return Presence::left;
    }
    switch (link_.state()) {
        case net::Link::State::offline: return Presence::offline;
        case net::Link::State::waiting: return Presence::away;
        case net::Link::State::paired: break;
    }
    return Presence::here;
}

std::optional<net::Failure> Peer::failure() const {
    return failure_ ? failure_ : link_.failure();
}

bool Peer::settled() const {
    return series_.phase() == Phase::over &&
           (friend_left_ || series_.foul() || confirmed_ >= progress(Side::home));
}

FriendStatus Peer::status() const {
    const FriendGame& game = series_.game();
    return {.phase = series_.phase(),
            .presence = presence(),
            .failure = failure(),
            .role = game.role,
            .server = game.server,
            .room = game.room,
            .entered = entered_,
            .met = !game.partner.empty(),
            .name = series_.friend_name(),
            .rules = series_.rules(),
            .fleet_placed = game.fleet.has_value(),
            .resigned = series_.transcript().has_resigned(Side::home),
            .foul = series_.foul(),
            .wins = series_.wins(),
            .offered_rematch = {series_.offered_rematch(Side::home),
                                series_.offered_rematch(Side::away)},
            .phrase = phrase_,
            .phrases = phrases_};
}

bool Peer::poll(net::Clock::time_point now) {
    if (ended_ || friend_left_ || failure()) {
        return false;
    }
    flush();
    if (failure()) {
        return true;
    }
    const net::Link::State before = link_.state();
    const net::Link::News news = link_.poll(now);
    if (!entered_ && link_.state() != net::Link::State::offline) {
        entered_ = true;
        keep_and_send();
    }
    if (news.beat) {
        report_progress();
    }
    for (const std::string& payload : news.said) {
        try {
            if (!failure_) {
                take(payload);
            }
        } catch (const BadInput&) {
            // What is not signed is nobody's word, and what a later version adds is not for us.
        }
    }
    return !news.said.empty() || link_.state() != before || failure();
}

void Peer::take(std::string_view payload) {
    const std::string_view verb = cut_word(payload);
    const auto next_number = [&] {
        const std::optional<std::uint64_t> number = parse_unsigned(cut_word(payload));
        return number ? *number : throw BadInput("a number is missing");
    };
    const bool bound = !series_.game().partner.empty();
    if (verb == "have" && cut_word(payload) != kPeerVersion) {
        // A host goes on waiting: a stranger must not be able to spoil the invitation.
        if (bound || series_.game().role == Role::guest) {
            failure_ = net::Failure::version;
        }
    } else if (verb == "have") {
        take_progress({next_number(), next_number()});
    } else if (verb == "move") {
        const Progress place{next_number(), next_number()};
        take_move(place, payload);
    } else if (verb == "phrase" && bound) {
        phrase_ = kPhraseWords.parse(payload);
        phrases_ = phrases_ % std::numeric_limits<int>::max() + 1;
    } else if (verb == "bye" && bound) {
        friend_left_ = true;
        series_.give_up();
        keep_and_send();
    }
}

void Peer::take_progress(Progress known) {
    const Progress own = progress(Side::home);
    // Whoever has both offers begins the rematch, maybe before this side does.
    const bool begins_rematch =
        series_.offered_rematch(Side::home) && known == Progress{own.first + 1, 0};
    if (known > own && !begins_rematch && !series_.game().partner.empty()) {
        // To play on would be to sign a second move with the same number.
        failure_ = net::Failure::behind;
        return;
    }
    const bool was_settled = settled();
    confirmed_ = known;
    send_from(known);
    if (settled() != was_settled) {
        keep_and_send();
    }
}

void Peer::take_move(Progress place, std::string_view line) {
    // After a foul no more lines are taken, so to ask for them would never end.
    if (series_.foul()) {
        return;
    }
    if (place > progress(Side::away)) {
        report_progress();
    }
    if (place != progress(Side::away)) {
        return;
    }
    series_.hear(line);
    series_.game().partner = link_.bind();
    keep_and_send();
    if (series_.phase() == Phase::over && !failure_) {
        report_progress();
    }
}

void Peer::report_progress() {
    const auto [round, count] = progress(Side::away);
    link_.say(fmt::format("have {} {} {}", kPeerVersion, round, count));
}

void Peer::send_from(Progress known) {
    const auto [round, count] = progress(Side::home);
    if (known.first + 1 == round) {
        // They offered the rematch too, so of that game they can lack only this side's offer.
        link_.say(fmt::format("move {} {} {}", known.first, known.second,
                              series_.game().rematch_lines.home));
    }
    const std::vector<std::string>& lines = series_.transcript().lines().home;
    for (std::uint64_t index = known.first < round ? 0 : known.second;
         known.first <= round && index < count; ++index) {
        link_.say(
            fmt::format("move {} {} {}", round, index, lines[static_cast<std::size_t>(index)]));
    }
}

void Peer::keep_and_send() {
    const FriendGame& game = series_.game();
    const bool over = series_.phase() == Phase::over;
    // Only a host has something to come back to before the other player has said hello.
    const bool worth_keeping =
        entered_ && !ended_ && (game.role == Role::host || !game.partner.empty());
    if (worth_keeping) {
        storage_.save(series_.saved());
    }
    kept_notes_ = notes();
    if (!still_has_game()) {
        return;
    }
    if (over && game.fleet && std::exchange(filed_round_, game.round) != game.round) {
        game::Record record = series_.record();
        record.ended = time_now();
        storage_.file(record);
    }
    if (ended_ || friend_left_ || (settled() && !series_.offered_rematch(Side::home))) {
        storage_.drop(game);
    }
    send_from(std::exchange(sent_, progress(Side::home)));
}

bool Peer::still_has_game() {
    if (storage_.superseded()) {
        failure_ = net::Failure::replaced;
    }
    return failure_ != net::Failure::replaced;
}

void Peer::act(const std::function<void(Series&)>& moves) {
    // Another copy has the game now, so this one may neither move in it nor end it.
    const bool superseded =
        failure() == net::Failure::replaced || failure() == net::Failure::behind;
    if (!ended_ && !superseded && still_has_game()) {
        moves(series_);
        keep_and_send();
    }
}

CellSet Peer::notes() const {
    return series_.table() ? series_.table()->notes(Side::home) : CellSet{};
}

void Peer::flush() {
    if (sent_ != progress(Side::home) || kept_notes_ != notes()) {
        act(&Series::go_on);
    }
}

void Peer::say(Phrase phrase) {
    link_.say(fmt::format("phrase {}", kPhraseWords.name(phrase)));
}

void Peer::put_aside() {
    act([](Series& series) { series.game().put_aside = true; });
}

void Peer::leave() {
    if (failure() == net::Failure::behind) {
        storage_.drop(series_.game());
    }
    act([this](Series& series) {
        ended_ = true;
        series.give_up();
        link_.say("bye");
    });
}

}  // namespace seabattle::online
