#include "online/series.hpp"

#include <utility>

#include "base/name.hpp"
#include "game/game.hpp"
#include "online/secrets.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle::online {

using Handshake = Transcript::Handshake;

Series::Series(FriendGame game)
    : game_(std::move(game)),
      transcript_(std::make_shared<Transcript>(std::exchange(game_.lines, {}))) {
    go_on();
}

FriendGame Series::saved() const {
    FriendGame game = game_;
    game.lines = transcript_->lines();
    game.notes = table_ ? table_->notes(Side::home) : game.notes;
    game.updated = time_now();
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

bool Series::said(std::string_view verb) const {
    return transcript_->find(Side::home, verb).has_value();
}

bool Series::offered_rematch(Side side) const {
    return transcript_->find(side, "rematch").has_value();
}

std::optional<Rules> Series::rules() const {
    for (const Side side : kBothSides) {
        if (const std::optional<Hello>& hello = transcript_->hello(side)) {
            return hello->rules;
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

void Series::accept() {
    if (phase() == Phase::invited) {
        say(hello_move({Secrets{game_.secret}.key().public_key(), rules().value(), game_.name}));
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
    if (phase() == Phase::over && !foul() && !said("rematch")) {
        say("rematch " + Secrets{game_.secret}.for_rematch().key().public_key());
        go_on();
    }
}

void Series::give_up() {
    if (phase() == Phase::battle) {
        table_->submit(Side::away, Ended::by(table_->game().ended() ? game::Foul::Kind::no_reveal
                                                                    : game::Foul::Kind::abandoned));
    }
}

void Series::hear(std::string_view line) {
    if (foul()) {
        return;
    }
    if (!transcript_->hello(Side::away)) {
        std::string_view move = line;
        cut_word(move);
        const Hello hello = parse_hello(move);
        if (game_.round > 0 && !game_.rematch_lines.away.ends_with(" rematch " + hello.key)) {
            throw BadInput("it is not the key that the rematch was offered with");
        }
        if (!rules() && fit_of(hello.rules) != Fit::fits) {
            throw BadInput("the fleet does not fit the board");
        }
    }
    transcript_->add(Side::away, line);
    go_on();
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
    if (phase() == Phase::over && offered_rematch(Side::home) && offered_rematch(Side::away)) {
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
    for (const Side side : kBothSides) {
        game_.rematch_lines[side] = transcript_->lines()[side].back();
    }
    ++game_.round;
    game_.secret = Secrets{game_.secret}.for_rematch().secret;
    game_.fleet.reset();
    game_.notes = {};
    game_.started = time_now();
    transcript_ = std::make_shared<Transcript>();
    player_ = own_seat_ = nullptr;
    table_ = nullptr;
    say(hello_move({Secrets{game_.secret}.key().public_key(), same_rules, game_.name}));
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
