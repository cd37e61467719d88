#include "online/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/record.hpp"
#include "rules/notation.hpp"

namespace seabattle::online {
namespace {

constexpr std::size_t kSealDigits = 64;

/// Of a line this is its move, and of a move its arguments.
std::string_view after_first_word(std::string_view text) {
    cut_word(text);
    return text;
}

/// Of a line this is its signature, and of a move its verb.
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
    for (std::size_t index = 0; index < std::max(lines.home.size(), lines.away.size()); ++index) {
        for (const Side side : kBothSides) {
            try {
                if (index < lines[side].size()) {
                    add(side, lines[side][index]);
                }
            } catch (const BadInput& error) {
                throw BadInput(fmt::format("move {} of {}: {}", index + 1, kSideWords.name(side),
                                           error.what()));
            }
        }
    }
}

std::string Transcript::signed_text(Side side, std::string_view move) const {
    return fmt::format("seabattle move 1\n{}\n{}\n{}", game_id_, lines_[side].size(), move);
}

std::string Transcript::sign(Side side, const SigningKey& key, std::string_view move) const {
    return fmt::format("{} {}", key.sign(signed_text(side, move)), move);
}

void Transcript::add(Side side, std::string_view line) {
    if (line.size() > kMaxLineBytes || lines_[side].size() == kMaxLines ||
        printable(line) != line) {
        throw BadInput("it is too long, or is not one line of text");
    }
    const std::string_view move = after_first_word(line);
    const bool greets = !hellos_[side];
    if (!greets && game_id_.empty()) {
        throw BadInput("it comes before the other side's hello");
    }
    const std::string key = greets ? parse_hello(move).key : hellos_[side].value().key;
    if (!is_signed(signed_text(side, move), first_word(line), key)) {
        throw BadInput("its signature does not hold");
    }
    if (greets) {
        greet(side, move);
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
        if (theirs->key == hello.key || theirs->rules != hello.rules) {
            throw BadInput("it has the other side's key, or other rules");
        }
        const std::string_view earlier = after_first_word(lines_[other(side)].front());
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
    return taken_[side] < lines_[side].size()
               ? std::optional{after_first_word(lines_[side][taken_[side]])}
               : std::nullopt;
}

std::optional<std::string_view> Transcript::find(Side side, std::string_view verb) const {
    for (const std::string& line : lines_[side]) {
        if (first_word(after_first_word(line)) == verb) {
            return after_first_word(line);
        }
    }
    return std::nullopt;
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
    if (due && first_word(move) == "reveal" && theirs && theirs != "resign") {
        throw BadInput("it revealed its fleet in mid-game");
    }
    if (!due || first_word(move) == "reveal") {
        return std::nullopt;
    }
    ++taken_[point.side];
    const BoardSize size = point.seen.rules().size;
    if (point.due.kind == Due::Kind::call) {
        Called call;
        for (const std::string_view cell : split(expect_verb(move, "call"))) {
            call.cells.push_back(parse_cell(cell, size));
        }
        return call;
    }
    // An answer names its cells, or a shooter could sign other calls and make it look false.
    const Volley volley{other(point.side), parse_shots(expect_verb(move, "answer"), size)};
    if (volley.cells() != point.due.cells) {
        throw BadInput("it answered for other cells than were called");
    }
    return Answered{volley.answers()};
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
        return Revealed{parse_fleet(after_first_word(after_first_word(*move)), hello.rules)};
    } catch (const BadInput& error) {
        return Ended::by(game::Foul::Kind::illegal_fleet, printable(error.what()));
    }
}

}  // namespace seabattle::online
