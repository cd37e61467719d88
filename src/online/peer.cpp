#include "online/peer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace seabattle::online {
namespace {

/// A resignation is a loss whether or not the other side ever takes it.
constexpr std::chrono::seconds kResignationWait{5};

bool was_saved(const FriendGame& game) {
    return game.updated != Time{};
}

}  // namespace

Peer::Peer(const FriendGame& game, net::Dialler dial, PeerStorage storage)
    : series_(game),
      link_({net::parse_url(game.server), game.room, std::string{kRoleWords.name(game.role)},
             game.ticket, game.partner, game.by_link},
            std::move(dial), was_saved(game)),
      storage_(std::move(storage)),
      entered_(was_saved(game)),
      sent_(progress(Side::home)),
      clock_(was_saved(game) ? game.updated : time_now()) {
    if (game.standing == Standing::claimed) {
        parting_ = Parting::claimed;
    }
    series_.game().put_aside = false;
    keep_and_send();
}

Peer::Progress Peer::progress(Side side) const {
    return {series_.game().round, series_.transcript().lines()[side].size()};
}

Presence Peer::presence() const {
    if (link_.state() == net::Link::State::offline) {
        return Presence::offline;
    }
    if (parting_) {
        return parting_ == Parting::kept ? Presence::kept : Presence::left;
    }
    return link_.state() == net::Link::State::paired ? Presence::here : Presence::away;
}

std::optional<net::Failure> Peer::failure() const {
    return failure_ ? failure_ : link_.failure();
}

bool Peer::settled() const {
    return series_.phase() == Phase::over &&
           ((parting_ && parting_ != Parting::kept) || series_.foul() ||
            (series_.closed() && confirmed_ >= progress(Side::home)));
}

bool Peer::unheard() const {
    const std::optional<game::Foul> foul = series_.foul();
    if (!foul || foul->proved() || presence() == Presence::left) {
        return false;
    }
    // Their answer to a resignation would have taken the foul away.
    return series_.listens() ? series_.table()->game().log().resigned() == Side::home : !told_;
}

Peer::Moment Peer::moment() const {
    return {series_.game().round, series_.phase(), series_.awaited(),
            series_.table() ? series_.table()->game().log().events().size() : 0};
}

std::chrono::seconds Peer::waited() const {
    return moment() == timed_ ? clock_.waited() : std::chrono::seconds{};
}

void Peer::run_clock(net::Clock::time_point now) {
    const bool owes = series_.awaited() == Side::home;
    clock_.run(now, std::exchange(timed_, moment()) != moment(),
               owes || presence() == Presence::offline);
    const Lapse lapse = owes && presence() == Presence::here ? Lapse::slow : Lapse::away;
    if (series_.phase() == Phase::battle && clock_.lag() >= kFairWait &&
        lapse > series_.game().lapse) {
        act([lapse](Series& series) { series.game().lapse = lapse; });
    }
}

FriendStatus Peer::status() const {
    const FriendGame& game = series_.game();
    const bool claimed = parting_ == Parting::claimed;
    const bool resigned = series_.transcript().find(Side::home, "resign").has_value();
    // A claim is only their word, so it counts only where this side gave them cause.
    const bool lapsed = game.lapse == Lapse::slow || (game.lapse == Lapse::away && claimed);
    return {.phase = series_.phase(),
            .presence = presence(),
            .failure = failure(),
            .role = game.role,
            .by_link = game.by_link,
            .server = game.server,
            .room = game.room,
            .entered = entered_,
            .met = !game.partner.empty(),
            .claimed = claimed,
            .late = lapsed && !resigned && !series_.result_stands(),
            .unheard = unheard(),
            .other_version = other_version_,
            .name = series_.friend_name(),
            .rules = series_.rules(),
            .resigned = resigned,
            .foul = series_.foul(),
            .awaited = series_.awaited(),
            .waited = waited(),
            .wins = game.wins,
            .allows_rematch = series_.allows_rematch(),
            .offered_rematch = {series_.offered_rematch(Side::home),
                                series_.offered_rematch(Side::away)},
            .phrase = phrase_,
            .phrases = phrases_};
}

bool Peer::poll(net::Clock::time_point now) {
    if (ended_ || failure()) {
        return false;
    }
    flush();
    if (failure()) {
        return true;
    }
    if (series_.table()) {
        link_.hold_on();
    }
    const net::Link::State before = link_.state();
    const net::Link::News news = link_.poll(now);
    if (!entered_ && link_.state() != net::Link::State::offline) {
        entered_ = true;
        keep_and_send();
    }
    if (news.beat) {
        report_progress();
        report_wait();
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
    const std::chrono::seconds shown = waited();
    run_clock(now);
    const bool timed = series_.phase() != Phase::over;
    if (timed && series_.transcript().find(Side::home, "resign")) {
        claim(kResignationWait);
    }
    return !news.said.empty() || link_.state() != before || failure() ||
           (timed && waited() != shown);
}

void Peer::take(std::string_view payload) {
    const std::string_view verb = cut_word(payload);
    const auto next_number = [&] {
        const std::optional<std::uint64_t> number = parse_unsigned(cut_word(payload));
        return number ? *number : throw BadInput("a number is missing");
    };
    const bool bound = !series_.game().partner.empty();
    if (verb == "have") {
        other_version_ =
            next_number() != static_cast<std::uint64_t>(series_.transcript().version());
        note_parting(std::nullopt);
        if (!other_version_) {
            take_progress({next_number(), next_number()});
        } else if (!bound && series_.game().role == Role::guest) {
            failure_ = net::Failure::version;
        }
    } else if (verb == "move") {
        const Progress place{next_number(), next_number()};
        take_move(place, payload);
    } else if (!bound) {
        return;
    } else if (verb == "prove") {
        link_.say("yours " + series_.receipt());
    } else if (verb == "yours" && series_.is_behind(payload)) {
        // To play on would be to sign a second move with the same number.
        failure_ = net::Failure::behind;
    } else if (verb == "phrase") {
        note_phrase(Side::away, kPhraseWords.parse(payload));
    } else if (verb == "waited") {
        take_wait(next_number());
    } else if (verb == "later") {
        note_parting(Parting::kept);
    } else if (verb == "bye") {
        note_parting(payload == "claimed" ? Parting::claimed : Parting::left);
    }
}

/// It is only their word, so it moves no clock that could let this side claim.
void Peer::take_wait(std::uint64_t seconds) {
    constexpr std::uint64_t kMostShown = 3'599;
    if (series_.awaited() == Side::home && moment() == timed_) {
        clock_.catch_up(std::chrono::seconds{std::min(seconds, kMostShown)});
    }
}

/// A claim is saved, since the claimant will not be there to say it again.
void Peer::note_parting(std::optional<Parting> parting) {
    const bool claimed = parting == Parting::claimed;
    if ((std::exchange(parting_, parting) == Parting::claimed) != claimed) {
        keep_and_send();
    }
}

void Peer::note_phrase(Side side, Phrase phrase) {
    phrase_[side] = phrase;
    phrases_[side] = phrases_[side] % std::numeric_limits<int>::max() + 1;
}

void Peer::take_progress(Progress known) {
    // Either this is an old copy of the game, or they have begun the rematch first, or they lie.
    if (known > progress(Side::home)) {
        link_.say("prove");
    }
    const bool was_settled = settled();
    confirmed_ = known;
    // They are playing on, and have nothing left to wait for.
    if (known >= progress(Side::home) && series_.awaited() == Side::away) {
        series_.game().lapse = Lapse::none;
    }
    send_from(known);
    if (settled() != was_settled) {
        keep_and_send();
    }
}

void Peer::take_move(Progress place, std::string_view line) {
    // To ask for lines that are not taken would never end.
    if (!series_.listens()) {
        return;
    }
    if (place > progress(Side::away)) {
        report_progress();
    }
    if (place != progress(Side::away)) {
        return;
    }
    series_.hear(line);
    // It answers the slow move. After an absence it may be older than their claim.
    if (series_.game().lapse == Lapse::slow) {
        series_.game().lapse = Lapse::none;
    }
    series_.game().partner = link_.bind();
    keep_and_send();
    if (series_.phase() == Phase::over && !failure_) {
        report_progress();
    }
}

void Peer::report_progress() {
    if (!series_.listens()) {
        say_bye();
        return;
    }
    const auto [round, count] = progress(Side::away);
    link_.say(fmt::format("have {} {} {}", static_cast<int>(series_.transcript().version()), round,
                          count));
}

void Peer::say_bye() {
    const std::optional<game::Foul> foul = series_.foul();
    link_.say(foul && foul->kind == game::Foul::Kind::stalled ? "bye claimed" : "bye");
    told_ = told_ || link_.state() == net::Link::State::paired;
}

/// The other side's own clock stops while it sleeps, and starts anew at a reload.
void Peer::report_wait() {
    if (series_.phase() == Phase::battle && series_.awaited() == Side::away &&
        waited() >= MoveClock::kLongestCountedGap) {
        link_.say(fmt::format("waited {}", waited().count()));
    }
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

void Peer::file_if_over() {
    const std::tuple filing{series_.game().round, series_.closed(), series_.game().given_up};
    if (series_.phase() == Phase::over && series_.game().fleet &&
        std::exchange(filed_, filing) != filing) {
        game::Record record = series_.record();
        record.ended = time_now();
        storage_.file(record);
    }
}

void Peer::keep_and_send() {
    const FriendGame& game = series_.game();
    // One who waits for anyone has nothing to come back to.
    if (entered_ && !ended_ && (game.role != Role::any || !game.partner.empty())) {
        FriendGame saved = series_.saved();
        if (settled() && !series_.offered_rematch(Side::home)) {
            saved.standing = Standing::over;
        } else if (parting_ == Parting::claimed) {
            saved.standing = Standing::claimed;
        }
        storage_.save(saved);
    }
    kept_notes_ = notes();
    if (!still_has_game()) {
        return;
    }
    file_if_over();
    if (ended_) {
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
    note_phrase(Side::home, phrase);
}

void Peer::put_aside() {
    act([this](Series& series) {
        series.game().put_aside = true;
        link_.say("later");
    });
}

void Peer::claim(std::chrono::seconds fair_wait) {
    if (status().may_claim(fair_wait)) {
        act(&Series::give_up);
        report_progress();
    }
}

void Peer::leave() {
    if (failure() == net::Failure::behind) {
        storage_.drop(series_.game());
    }
    if (series_.phase() == Phase::battle) {
        put_aside();
        return;
    }
    act([this](const Series& /*series*/) {
        ended_ = true;
        say_bye();
    });
}

}  // namespace seabattle::online
