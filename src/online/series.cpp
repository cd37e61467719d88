#include "online/series.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "base/name.hpp"
#include "base/text.hpp"
#include "game/game.hpp"
#include "online/secrets.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"
#include "rules/possibility.hpp"

namespace seabattle::online {

using Handshake = Transcript::Handshake;

Series::Series(FriendGame game)
    : game_(std::move(game)),
      transcript_(std::make_shared<Transcript>(std::exchange(game_.lines, {}))) {
    // An invitation that nobody has taken is no game yet, so it need not stay in an old version.
    if (transcript_->version() == Version::first && game_.round == 0 && phase() == Phase::meeting) {
        const Rules offered = rules().value();
        transcript_ = std::make_shared<Transcript>();
        greet(offered);
    }
    go_on();
    if (std::exchange(game_.given_up, false)) {
        give_up();
    }
}

FriendGame Series::saved() const {
    FriendGame game = game_;
    game.lines = transcript_->lines();
    game.notes = table_ ? table_->notes(Side::home) : game.notes;
    game.updated = time_now();
    const bool waits = awaited() == Side::away;
    game.standing = game_.partner.empty() ? Standing::meeting
                                          : (waits ? Standing::their_move : Standing::own_move);
    return game;
}

Phase Series::phase() const {
    if (table_) {
        return foul() || table_->over() ? Phase::over : Phase::battle;
    }
    if (transcript_->handshake() == Handshake::greeting) {
        return transcript_->hello(Side::away) ? Phase::invited : Phase::meeting;
    }
    return game_.fleet ? Phase::placed : Phase::placing;
}

std::optional<game::Foul> Series::foul() const {
    return table_ ? table_->game().log().foul() : std::nullopt;
}

Side Series::awaited() const {
    if (phase() == Phase::invited || phase() == Phase::placing) {
        return Side::home;
    }
    const Due due = phase() == Phase::battle && !said("resign") ? table_->game().due() : Due{};
    return due.is(Due::Kind::call, Side::home) || due.is(Due::Kind::name, Side::home) ? Side::home
                                                                                      : Side::away;
}

bool Series::closed() const {
    return phase() == Phase::over &&
           (foul() || transcript_->version() == Version::first ||
            transcript_->has_signed_end(Side::away, table_->game().winner().value()));
}

bool Series::allows_rematch() const {
    return closed() && !foul() && transcript_->version() != Version::first;
}

std::string Series::receipt() const {
    const std::vector<std::string>& heard = transcript_->lines().away;
    return heard.empty() || transcript_->game_id().empty()
               ? game_.last_receipt
               : fmt::format("{} {} {} {}", game_.round, heard.size() - 1, transcript_->game_id(),
                             heard.back());
}

bool Series::is_behind(std::string_view receipt) const {
    constexpr std::uint64_t kMostRoundsAhead = 1000;
    const std::uint64_t round = parse_unsigned(cut_word(receipt)).value_or(0);
    const std::uint64_t index = parse_unsigned(cut_word(receipt)).value_or(0);
    const std::string_view game_id = cut_word(receipt);
    const auto own_round = static_cast<std::uint64_t>(game_.round);
    const std::vector<std::string>& said = transcript_->lines().home;
    if (round < own_round || round - own_round > kMostRoundsAhead) {
        return false;
    }
    Secrets secrets{game_.secret};
    for (std::uint64_t later = own_round; later < round; ++later) {
        secrets = secrets.for_rematch();
    }
    // A hello proves nothing, since the same one may have been signed under two versions.
    const Line line{receipt};
    return (index > 0 || round > own_round) &&
           line.is_signed_by(secrets.key().public_key(), game_id, index) &&
           std::ranges::none_of(
               said, [&](const std::string& own) { return Line{own}.body == line.body; });
}

bool Series::said(std::string_view verb) const {
    return transcript_->find(Side::home, verb).has_value();
}

bool Series::offered_rematch(Side side) const {
    return transcript_->find(side, "rematch").has_value();
}

std::optional<Rules> Series::rules() const {
    for (const Side side : kBothSides) {
        if (const std::optional<Hello>& hello = transcript_->hello(side)) {
            return side == Side::home ? hello->rules : hello->rules.mirrored();
        }
    }
    return std::nullopt;
}

std::string Series::friend_name() const {
    const std::optional<Hello>& hello = transcript_->hello(Side::away);
    return hello ? tidy_name(hello->name).value_or("") : "";
}

void Series::say(std::string_view move) {
    transcript_->add(Side::home, transcript_->sign(Side::home, Secrets{game_.secret}.key(), move));
}

void Series::greet(const Rules& rules) {
    say(hello_move({Secrets{game_.secret}.key().public_key(), rules, game_.name}));
}

void Series::accept() {
    if (phase() == Phase::invited) {
        greet(rules().value());
    }
}

void Series::place(const Fleet& fleet) {
    if (phase() == Phase::placing) {
        game_.fleet = fleet;
        say(Secrets{game_.secret}.commit_move(fleet));
        go_on();
    }
}

void Series::hand_to(seats::SeatPtr player) {
    player_ = std::move(player);
    if (own_seat_) {
        own_seat_->hand_to(player_);
    }
}

void Series::offer_rematch() {
    if (allows_rematch() && !said("rematch")) {
        say("rematch " + Secrets{game_.secret}.for_rematch().key().public_key());
        go_on();
    }
}

void Series::give_up() {
    using Kind = game::Foul::Kind;
    if (phase() != Phase::battle) {
        return;
    }
    game_.given_up = true;
    const game::Game& game = table_->game();
    if (possibility_of(game.seen_by(Side::home)) == Possibility::impossible) {
        table_->submit(Side::away, Ended::by(Kind::false_answer, std::string{kNoFleetAnswersSo}));
        return;
    }
    if (!game.ended() && said("resign")) {
        own_seat_->concede();
        table_->pump();
    }
    table_->submit(Side::away, Ended::by(result_stands() ? Kind::unrevealed : Kind::stalled));
}

bool Series::result_stands() const {
    return table_ && (table_->game().log().resigned() || table_->game().winner() == Side::home);
}

bool Series::listens() const {
    const std::optional<game::Foul> found = foul();
    return !found || found->kind == game::Foul::Kind::unrevealed;
}

void Series::hear(std::string_view line) {
    if (!listens()) {
        return;
    }
    if (!transcript_->hello(Side::away)) {
        const Hello hello = parse_hello(Line{line}.move);
        if (game_.round > 0 && !game_.rematch_lines.away.ends_with(" rematch " + hello.key)) {
            throw BadInput("it is not the key that the rematch was offered with");
        }
        if (!rules() && fit_of(hello.rules) != Fit::fits) {
            throw BadInput("the fleet does not fit the board");
        }
    }
    transcript_->add(Side::away, line);
    if (foul()) {
        // A log's ending cannot be taken back, so the lines are played again from the start.
        *this = Series{saved()};
    } else {
        go_on();
    }
}

void Series::go_on() {
    if (game_.fleet && transcript_->handshake() == Handshake::tossing && !said("coin")) {
        say(Secrets{game_.secret}.coin_move());
    }
    if (!table_ && transcript_->handshake() == Handshake::settled) {
        set_table();
    }
    if (table_) {
        table_->pump();
    }
    if (phase() == Phase::over && !foul() && transcript_->version() != Version::first &&
        !said("end")) {
        say(end_move(table_->game().winner() == Side::home));
    }
    if (allows_rematch() && offered_rematch(Side::home) && offered_rematch(Side::away)) {
        begin_rematch();
    }
}

void Series::set_table() {
    own_seat_ = std::make_shared<SigningSeat>(transcript_, Secrets{game_.secret}, game_.fleet);
    if (player_) {
        own_seat_->hand_to(player_);
    }
    table_ = std::make_shared<seats::Table>(
        game::SavedGame{first_record(), {game_.notes, {}}},
        BySide<seats::SeatPtr>{own_seat_,
                               std::make_shared<SignedSeat>(transcript_, friend_name())});
}

void Series::begin_rematch() {
    const Rules same_rules = rules().value();
    game_.wins = wins();
    game_.last_receipt = receipt();
    for (const Side side : kBothSides) {
        game_.rematch_lines[side] = transcript_->line_with(side, "rematch");
    }
    ++game_.round;
    game_.secret = Secrets{game_.secret}.for_rematch().secret;
    game_.fleet.reset();
    game_.notes = {};
    game_.started = time_now();
    transcript_ = std::make_shared<Transcript>();
    player_ = own_seat_ = nullptr;
    table_ = nullptr;
    greet(same_rules);
}

BySide<int> Series::wins() const {
    BySide<int> wins = game_.wins;
    if (const auto winner = phase() == Phase::over ? table_->game().winner() : std::nullopt) {
        ++wins[*winner];
    }
    return wins;
}

game::Record Series::first_record() const {
    constexpr std::size_t kIdDigits = 16;
    return {.id = transcript_->game_id().substr(0, kIdDigits),
            .player = game_.player,
            .started = game_.started,
            .setup = {rules().value_or(Rules{}),
                      transcript_->first(),
                      {{game::Person{}, game_.fleet}, {game::Friend{friend_name()}}}},
            .log = transcript_->opening()};
}

game::Record Series::record() const {
    game::Record record = table_ ? table_->record() : first_record();
    record.lines = transcript_->lines();
    return record;
}

}  // namespace seabattle::online
