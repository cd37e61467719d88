#include "online/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/record.hpp"
#include "rules/notation.hpp"

namespace seabattle::online {
namespace {

constexpr std::size_t kSealDigits = 64;

/// A move's arguments.
std::string_view after_first_word(std::string_view text) {
    cut_word(text);
    return text;
}

/// A move's verb.
std::string_view first_word(std::string_view text) {
    return cut_word(text);
}

/// Returns what follows the verb.
std::string_view expect_verb(std::string_view move, std::string_view verb) {
    if (first_word(move) != verb) {
        throw BadInput(fmt::format("{} came where \"{}\" was due", in_quotes(move), verb));
    }
    return after_first_word(move);
}

}  // namespace

Transcript::Transcript(const game::SignedLines& lines) {
    const auto next_of = [&](Side side) -> const std::string* {
        return lines_[side].size() < lines[side].size() ? &lines[side][lines_[side].size()]
                                                        : nullptr;
    };
    for (;;) {
        const std::string* const own = next_of(Side::home);
        const std::string* const theirs = next_of(Side::away);
        if (own == nullptr && theirs == nullptr) {
            return;
        }
        const bool home =
            theirs == nullptr || (own != nullptr && can_follow(Side::home, Line{*own}));
        const Side side = home ? Side::home : Side::away;
        const std::string& line = home ? *own : *theirs;
        version_ = lines_ == game::SignedLines{} ? Line{line}.version : version_;
        try {
            add(side, line);
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("move {} of {}: {}", lines_[side].size() + 1,
                                       kSideWords.name(side), error.what()));
        }
    }
}

bool Transcript::can_follow(Side side, const Line& line) const {
    return line.heard <= lines_[other(side)].size() && (!hellos_[side] || !game_id_.empty());
}

std::string Transcript::past_of(Side side, std::uint64_t heard) const {
    return hex_digest(
        fmt::format("{}\n{}", lines_[side].empty() ? "" : lines_[side].back(),
                    heard == 0 ? "" : lines_[other(side)].at(static_cast<std::size_t>(heard - 1))));
}

std::string Transcript::sign(Side side, const SigningKey& key, std::string_view move) const {
    const std::size_t heard = lines_[other(side)].size();
    return signed_line(version_, key, game_id_, lines_[side].size(),
                       version_ == Version::first
                           ? std::string{move}
                           : fmt::format("{} {} {}", heard, past_of(side, heard), move));
}

void Transcript::add(Side side, std::string_view line) {
    if (line.size() > kMaxLineBytes || lines_[side].size() == kMaxLines ||
        printable(line) != line) {
        throw BadInput("it is too long, or is not one line of text");
    }
    const Line parts{line};
    const bool greets = !hellos_[side];
    const std::string key = greets ? parse_hello(parts.move).key : hellos_[side].value().key;
    if (!can_follow(side, parts)) {
        throw BadInput("it follows moves of the other side that are not there");
    }
    if (parts.version != version_ || !parts.is_signed_by(key, game_id_, lines_[side].size())) {
        throw BadInput("its signature does not hold");
    }
    if (version_ != Version::first && parts.past != past_of(side, parts.heard)) {
        throw BadInput("it follows other moves than these");
    }
    if (greets) {
        greet(side, parts.move);
    }
    lines_[side].emplace_back(line);

    for (bool moved = true; moved;) {
        moved = false;
        for (const Side each : kBothSides) {
            try {
                moved = step(each) || moved;
            } catch (const BadInput& error) {
                opening_.add(
                    {each, Ended::by(game::Foul::Kind::illegal_move, printable(error.what()))});
            }
        }
    }
}

void Transcript::greet(Side side, std::string_view move) {
    Hello hello = parse_hello(move);
    if (const std::optional<Hello>& theirs = hellos_[other(side)]) {
        if (theirs->key == hello.key || theirs->rules != hello.rules.mirrored()) {
            throw BadInput("it has the other side's key, or other rules");
        }
        const std::string_view earlier = Line{lines_[other(side)].front()}.move;
        game_id_ =
            hex_digest(fmt::format("{}\n{}", std::min(move, earlier), std::max(move, earlier)));
    }
    hellos_[side] = std::move(hello);
}

Transcript::Handshake Transcript::handshake() const {
    if (opening_.ended() || tossed()) {
        return Handshake::settled;
    }
    if (seals_.home && seals_.away) {
        return Handshake::tossing;
    }
    return game_id_.empty() ? Handshake::greeting : Handshake::placing;
}

std::optional<std::string_view> Transcript::next_move(Side side) const {
    return taken_[side] < lines_[side].size() ? std::optional{Line{lines_[side][taken_[side]]}.move}
                                              : std::nullopt;
}

std::size_t Transcript::index_of(Side side, std::string_view verb) const {
    const auto found = std::ranges::find(lines_[side], verb,
                                         [](const std::string& line) { return Line{line}.verb(); });
    return static_cast<std::size_t>(found - lines_[side].begin());
}

std::optional<std::string_view> Transcript::find(Side side, std::string_view verb) const {
    const std::size_t index = index_of(side, verb);
    return index < lines_[side].size() ? std::optional{Line{lines_[side][index]}.move}
                                       : std::nullopt;
}

bool Transcript::has_signed_end(Side side, Side winner) const {
    return find(side, "end") == end_move(side == winner) &&
           Line{line_with(side, "end")}.heard > index_of(other(side), "reveal");
}

bool Transcript::step(Side side) {
    return next_move(side) && ((handshake() == Handshake::placing && take_commitment(side)) ||
                               (handshake() == Handshake::tossing && take_coin(side)));
}

bool Transcript::take_commitment(Side side) {
    if (seals_[side]) {
        return false;
    }
    std::string_view seals = expect_verb(next_move(side).value(), "commit");
    const std::string_view fleet = cut_word(seals);
    if (!is_hex(fleet, kSealDigits) || !is_hex(seals, kSealDigits)) {
        throw BadInput("a commitment is two digests");
    }
    seals_[side] = {std::string{fleet}, std::string{seals}};
    ++taken_[side];
    return true;
}

bool Transcript::take_coin(Side side) {
    if (coins_[side]) {
        return false;
    }
    const std::string_view move = next_move(side).value();
    const std::optional<std::uint64_t> face = parse_unsigned(first_word(expect_verb(move, "coin")));
    if (!face || seal_of(hellos_[side].value().key, move) != seals_[side].value().coin) {
        throw BadInput("the coin is not the one that was sealed");
    }
    coins_[side] = *face % 2 == 1;
    ++taken_[side];
    if (coins_[other(side)]) {
        const bool home_lower = hellos_.home.value().key < hellos_.away.value().key;
        first_ = (coins_.home == coins_.away) == home_lower ? Side::home : Side::away;
    }
    return true;
}

std::optional<Deed> Transcript::take(const seats::Standpoint& point) {
    if (point.log.ended()) {
        return point.due.kind == Due::Kind::reveal ? reveal_of(point.side) : std::nullopt;
    }
    try {
        return has_untaken(point.side) ? take_battle_move(point) : std::nullopt;
    } catch (const BadInput& error) {
        return Ended::by(game::Foul::Kind::illegal_move, printable(error.what()));
    }
}

std::optional<Deed> Transcript::take_battle_move(const seats::Standpoint& point) {
    const std::string_view move = next_move(point.side).value();
    const std::optional<std::string_view> theirs = next_move(other(point.side));
    const bool due = point.due.kind != Due::Kind::nothing;
    // A resignation out of turn counts from where the other side saw it, which their reveal marks.
    if (move == "resign" && (due || (theirs && first_word(*theirs) == "reveal"))) {
        return Ended{Ending::resigned};
    }
    // Under the first version, the resignation that it answers may be yet to come.
    if (due && first_word(move) == "reveal" && theirs != "resign" &&
        (theirs || version_ != Version::first)) {
        throw BadInput("it revealed its fleet in mid-game");
    }
    if (!due || first_word(move) == "reveal") {
        return std::nullopt;
    }
    ++taken_[point.side];
    if (point.due.kind == Due::Kind::call) {
        return parse_call(expect_verb(move, "call"), point.seen.rules().size);
    }
    const BoardSize own_size = point.incoming.rules().size;
    if (point.due.kind == Due::Kind::name) {
        Named naming;
        for (const std::string_view cell : split(expect_verb(move, "name"))) {
            naming.decks.push_back(parse_cell(cell, own_size));
        }
        return naming;
    }
    // An answer names its call, or a shooter could sign other calls and make it look false.
    const Volley volley = parse_answers(other(point.side), expect_verb(move, "answer"), own_size);
    std::vector<Cell> called = point.due.cells;
    if (volley.strike) {
        // A torpedo may stop early.
        called.resize(std::min(called.size(), volley.shots.size()));
    }
    if (volley.call() != Called{called, point.due.strike}) {
        throw BadInput("it answered for other cells than were called");
    }
    return volley.reply();
}

std::optional<Deed> Transcript::reveal_of(Side side) const {
    const std::optional<std::string_view> move = find(side, "reveal");
    if (!move || !seals_[side]) {
        return std::nullopt;
    }
    const Hello& hello = hellos_[side].value();
    if (seal_of(hello.key, *move) != seals_[side].value().fleet) {
        return Ended::by(game::Foul::Kind::moved_fleet, "it is not the one that was sealed");
    }
    try {
        return Revealed{parse_fleet(after_first_word(after_first_word(*move)), hello.rules.ours())};
    } catch (const BadInput& error) {
        return Ended::by(game::Foul::Kind::illegal_fleet, printable(error.what()));
    }
}

}  // namespace seabattle::online
