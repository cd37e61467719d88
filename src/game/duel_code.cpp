// A duel's bits, as docs/reference/formats.md has them.
#include <algorithm>
#include <bit>

#include "base/name.hpp"
#include "base/utf8.hpp"
#include "game/duel.hpp"
#include "game/packing.hpp"

namespace seabattle::game {
namespace {

constexpr int kScores = 1024;
constexpr int kLetterWidths = 22;
constexpr int kNameLengths = kMaxNameCharacters + 1;
constexpr int kMostNameBits = 220;

int letter_width(std::string_view name) {
    int width = 1;
    for (const Character& letter : characters(name)) {
        width = std::max(width, static_cast<int>(std::bit_width(std::uint32_t{letter.code})));
    }
    return width;
}

void put_name(BitWriter& writer, std::string_view name) {
    const int width = letter_width(name);
    writer.put(width, kLetterWidths);
    writer.put(static_cast<int>(characters(name).size()), kNameLengths);
    for (const Character& letter : characters(name)) {
        writer.put(static_cast<int>(letter.code), 1 << width);
    }
}

std::string take_name(BitReader& reader) {
    const int width = reader.take(kLetterWidths);
    std::string name;
    for (int left = reader.take(kNameLengths); left > 0; --left) {
        const auto code = static_cast<char32_t>(reader.take(1 << width));
        if (code > U'\U0010ffff' || (code >= 0xd800 && code <= 0xdfff)) {
            throw BadInput("it is not a letter");
        }
        name += to_utf8(code);
    }
    if (tidy_name(name) != name) {
        throw BadInput("it is not a name");
    }
    return name;
}

/// Each by its place among the cells that are left, so that no cell can come twice.
void put_shots(BitWriter& writer, const std::vector<Cell>& shots, const Rules& rules) {
    const CellSet board = rules.sea();
    std::vector<Cell> left(board.begin(), CellSet::end());
    writer.put(static_cast<int>(shots.size()), rules.size.area() + 1);
    for (const Cell cell : shots) {
        const auto place = std::ranges::find(left, cell);
        writer.put(static_cast<int>(place - left.begin()), static_cast<int>(left.size()));
        left.erase(place);
    }
}

std::vector<Cell> take_shots(BitReader& reader, const Rules& rules) {
    const CellSet board = rules.sea();
    std::vector<Cell> left(board.begin(), CellSet::end());
    std::vector<Cell> shots;
    for (int count = reader.take(rules.size.area() + 1); count > 0; --count) {
        if (left.empty()) {
            throw BadInput("there are more shots than cells");
        }
        const auto place = left.begin() + reader.take(static_cast<int>(left.size()));
        shots.push_back(*place);
        left.erase(place);
    }
    return shots;
}

Duel take_duel(BitReader& reader, CodeKind kind) {
    const auto number = static_cast<std::uint32_t>(reader.take(Duel::kNumbers));
    const Rules rules = reader.take_rules(kind);
    const Rules openers = rules.ours();
    if (!allows_duel(rules)) {
        throw BadInput("these rules allow no duel");
    }
    Duel duel{.number = number,
              .rules = rules,
              .first = reader.take_flag() ? Side::away : Side::home,
              .wins = {reader.take(kScores), reader.take(kScores)},
              .opener = {take_name(reader), reader.take_fleet(openers)}};
    if (reader.take_flag()) {
        duel.answerer = {take_name(reader), reader.take_fleet(rules), take_shots(reader, openers)};
        duel.opener.shots = take_shots(reader, rules);
        duel.decided = reader.take_flag();
    }
    if (duel.decided && reader.take_flag()) {
        duel.rematch = reader.take_fleet(openers);
    }
    return duel;
}

}  // namespace

std::string duel_name(std::string_view name) {
    return shortened_name(name, static_cast<std::size_t>(kMostNameBits / letter_width(name)));
}

std::string encode(const Duel& duel) {
    const Rules openers = duel.rules.ours();
    BitWriter writer;
    writer.put(CodeKind{CodeKind::Of::duel, duel.rules.has_family_rules()});
    writer.put(static_cast<int>(duel.number), Duel::kNumbers);
    writer.put(duel.rules);
    writer.put(duel.first == Side::away);
    for (const Side side : kBothSides) {
        writer.put(std::min(duel.wins[side], kScores - 1), kScores);
    }
    put_name(writer, duel.opener.name);
    writer.put(duel.opener.fleet, openers);
    writer.put(duel.answerer.has_value());
    if (duel.answerer) {
        put_name(writer, duel.answerer->name);
        writer.put(duel.answerer->fleet, duel.rules);
        put_shots(writer, duel.answerer->shots, openers);
        put_shots(writer, duel.opener.shots, duel.rules);
        writer.put(duel.decided);
    }
    if (duel.decided) {
        writer.put(duel.rematch.has_value());
    }
    if (duel.rematch) {
        writer.put(*duel.rematch, openers);
    }
    // It is never read out, and a messenger may break a link at a dash.
    std::string code = to_base32(writer.bits());
    std::erase(code, '-');
    return code;
}

std::variant<Duel, CodeFault> decode_duel(std::string_view code) {
    const std::variant<Bits, CodeFault> opened = from_base32(code);
    if (const auto* const fault = std::get_if<CodeFault>(&opened)) {
        return *fault;
    }
    try {
        BitReader reader{std::get<Bits>(opened)};
        const std::optional<CodeKind> kind = reader.take_kind();
        if (!kind || kind->of != CodeKind::Of::duel) {
            return kind ? CodeFault::impossible : CodeFault::newer_version;
        }
        return take_duel(reader, *kind);
    } catch (const BadInput&) {
        return CodeFault::impossible;
    }
}

}  // namespace seabattle::game
