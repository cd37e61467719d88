#include "online/series.hpp"

#include <utility>

#include "base/name.hpp"
#include "game/game.hpp"
#include "online/secrets.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle::online {

using Stage = Transcript::Stage;

Series::Series(FriendGame game)
    : game_(std::move(game)), transcript_(std::exchange(game_.lines, {})) {
    go_on();
}

FriendGame Series::saved() const {
    FriendGame game = game_;
    game.lines = transcript_.lines();
    game.updated = time_now();
    return game;
}

Series::Phase Series::phase() const {
    if (absence_) {
        return Phase::over;
    }
    switch (transcript_.stage()) {
        case Stage::greeting:
            return transcript_.hello(Side::away) ? Phase::invited : Phase::meeting;
        case Stage::placing: return game_.fleet ? Phase::placed : Phase::placing;
        case Stage::tossing: return Phase::placed;
        case Stage::battle:
        case Stage::revealing: return Phase::battle;
        case Stage::over: break;
    }
    return Phase::over;
}

bool Series::said(std::string_view verb) const {
    return transcript_.find(Side::home, verb).has_value();
}

bool Series::on_turn() const {
    return phase() == Phase::battle && !said("resign") && !said("reveal") &&
           transcript_.match().value().due().is(Due::Kind::call, Side::home);
}

bool Series::offered_rematch(Side side) const {
    return transcript_.find(side, "rematch").has_value();
}

std::optional<Rules> Series::rules() const {
    for (const Side side : kBothSides) {
        if (const std::optional<Hello>& hello = transcript_.hello(side)) {
            return hello->rules;
        }
    }
    return std::nullopt;
}

std::string Series::friend_name() const {
    const std::optional<Hello>& hello = transcript_.hello(Side::away);
    return hello ? tidy_name(hello->name).value_or("") : "";
}

void Series::say(std::string_view move) {
    transcript_.add(Side::home, transcript_.sign(Side::home, Secrets{game_.secret}.key(), move));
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

void Series::call(std::span<const Cell> cells) {
    if (on_turn()) {
        const Called called{{cells.begin(), cells.end()}};
        const game::Record so_far = record();
        // Once it is signed, a slip would be a foul.
        game::Game{so_far.setup, so_far.log}.apply(Side::home, called);
        say("call " + to_string(called.cells));
    }
}

void Series::resign() {
    if (phase() == Phase::battle && !said("resign") && !said("reveal")) {
        say("resign");
        go_on();
    }
}

void Series::offer_rematch() {
    if (phase() == Phase::over && !absence_ && !transcript_.foul() && !said("rematch")) {
        say("rematch " + Secrets{game_.secret}.for_rematch().key().public_key());
        go_on();
    }
}

void Series::give_up() {
    if (phase() == Phase::battle) {
        absence_ = {Side::away, transcript_.stage() == Stage::revealing
                                    ? game::Foul::Kind::no_reveal
                                    : game::Foul::Kind::abandoned};
    }
}

void Series::hear(std::string_view line) {
    if (absence_ || transcript_.foul()) {
        return;
    }
    if (!transcript_.hello(Side::away)) {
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
    transcript_.add(Side::away, line);
    go_on();
}

void Series::go_on() {
    while (const std::optional<std::string> move = forced_move()) {
        say(*move);
    }
    if (transcript_.stage() == Stage::over && offered_rematch(Side::home) &&
        offered_rematch(Side::away)) {
        begin_rematch();
    }
}

std::optional<std::string> Series::forced_move() const {
    if (!game_.fleet || said("reveal")) {
        return std::nullopt;
    }
    const Secrets secrets{game_.secret};
    const Stage stage = transcript_.stage();
    if (stage == Stage::tossing && !said("coin")) {
        return secrets.coin_move();
    }
    if (stage >= Stage::revealing) {
        return secrets.reveal_move(*game_.fleet);
    }
    const Due due = stage == Stage::battle ? transcript_.match().value().due() : Due{};
    if (due.kind == Due::Kind::nothing || due.side != Side::home || said("resign")) {
        return std::nullopt;
    }
    if (due.kind == Due::Kind::call) {
        return transcript_.has_resigned(Side::away)
                   ? std::optional{secrets.reveal_move(*game_.fleet)}
                   : std::nullopt;
    }
    const Observation& seen = transcript_.match().value().seen_by(Side::away);
    CellSet hits = seen.hits();
    std::vector<Shot> shots;
    for (const Cell cell : due.cells) {
        shots.push_back({cell, answer_shot(seen.rules(), *game_.fleet, hits, cell)});
        hits |= game_.fleet->cells() & CellSet{cell};
    }
    return "answer " + shots_text(shots);
}

void Series::begin_rematch() {
    const Rules same_rules = rules().value();
    game_.wins = wins();
    for (const Side side : kBothSides) {
        game_.rematch_lines[side] = transcript_.lines()[side].back();
    }
    ++game_.round;
    game_.secret = Secrets{game_.secret}.for_rematch().secret;
    game_.fleet.reset();
    game_.notes = {};
    game_.started = time_now();
    transcript_ = {};
    say(hello_move({Secrets{game_.secret}.key().public_key(), same_rules, game_.name}));
}

BySide<int> Series::wins() const {
    BySide<int> wins = game_.wins;
    if (const auto winner = phase() == Phase::over ? game::winner_of(record()) : std::nullopt) {
        ++wins[*winner];
    }
    return wins;
}

game::Record Series::record() const {
    constexpr std::size_t kIdDigits = 16;
    const std::optional<Match>& match = transcript_.match();
    return {.id = transcript_.game_id().substr(0, kIdDigits),
            .player = game_.player,
            .started = game_.started,
            .setup = {rules().value_or(Rules{}),
                      transcript_.first(),
                      {{.fleet = game_.fleet}, {.fleet = transcript_.fleet(Side::away)}}},
            .log = match ? match->log() : Log{},
            .remote = game::Remote{friend_name(), transcript_.lines(),
                                   absence_ ? absence_ : transcript_.foul()}};
}

}  // namespace seabattle::online
