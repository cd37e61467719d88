#include "game/challenge.hpp"

#include <algorithm>
#include <bit>

#include "game/base32.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::game {
namespace {

constexpr int kCodeVersion = 1;
constexpr int kCodeVersions = 16;
constexpr int kSideLengths = BoardSize::kMaxSide + 1;
constexpr int kRuleChoices = 3;
/// Codes keep these numbers, whatever becomes of ai::Level. A new level goes at the end.
constexpr std::array<std::string_view, 8> kCodeLevels{"cadet",   "sailor", "captain",
                                                      "admiral", "parrot", "commodore"};
static_assert(!kCodeLevels[ai::kLevelWords.words.size() - 1].empty(), "a level has no number");
constexpr int kLevelNumbers = kCodeLevels.size();

int width_for(int choices) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(choices - 1)));
}

class BitWriter {
public:
    /// A value from 0 to choices - 1.
    void put(int value, int choices) {
        for (int bit = width_for(choices) - 1; bit >= 0; --bit) {
            bits_.push_back(((value >> bit) & 1) != 0);
        }
    }
    [[nodiscard]] const Bits& bits() const { return bits_; }

private:
    Bits bits_;
};

class BitReader {
public:
    explicit BitReader(Bits bits) : bits_(std::move(bits)) {}

    int take(int choices) {
        int value = 0;
        for (int bit = 0; bit < width_for(choices); ++bit) {
            if (next_ == bits_.size()) {
                throw BadInput("the code ends early");
            }
            value = 2 * value + (bits_[next_++] ? 1 : 0);
        }
        if (value >= choices) {
            throw BadInput("a number in the code is too large");
        }
        return value;
    }

private:
    Bits bits_;
    std::size_t next_ = 0;
};

void put_rules(BitWriter& writer, const Rules& rules) {
    writer.put(rules.size.width, kSideLengths);
    writer.put(rules.size.height, kSideLengths);
    writer.put(static_cast<int>(rules.touch), kRuleChoices);
    writer.put(static_cast<int>(rules.sinking), kRuleChoices);
    writer.put(static_cast<int>(rules.turn), kRuleChoices);
    for (int decks = Length::kMaxDecks; decks > 0; --decks) {
        for (auto ships = std::ranges::count(rules.fleet, Length{decks}); ships > 0; --ships) {
            writer.put(1, 2);
        }
        writer.put(0, 2);
    }
}

Rules take_rules(BitReader& reader) {
    Rules rules{.size = {reader.take(kSideLengths), reader.take(kSideLengths)},
                .fleet = {},
                .touch = static_cast<Touch>(reader.take(kRuleChoices)),
                .sinking = static_cast<Sinking>(reader.take(kRuleChoices)),
                .turn = static_cast<Turn>(reader.take(kRuleChoices))};
    for (int decks = Length::kMaxDecks; decks > 0; --decks) {
        while (reader.take(2) == 1) {
            rules.fleet.emplace_back(decks);
        }
    }
    // Rules from a code meet the same limits as rules that are typed.
    return parse_rules(to_string(rules));
}

int headings_of(Length length) {
    return length.decks() == 1 ? 1 : 2;
}

Fleet take_fleet(BitReader& reader, const Rules& rules) {
    std::vector<Ship> ships;
    for (const Length length : rules.fleet) {
        const int position = reader.take(rules.size.area());
        ships.emplace_back(Cell{position % rules.size.width, position / rules.size.width}, length,
                           static_cast<Heading>(reader.take(headings_of(length))));
    }
    return {rules, ships};
}

std::variant<Challenge, CodeFault> take_challenge(BitReader& reader) {
    if (const int version = reader.take(kCodeVersions); version != kCodeVersion) {
        return version > kCodeVersion ? CodeFault::newer_version : CodeFault::impossible;
    }
    const std::string_view level =
        kCodeLevels.at(static_cast<std::size_t>(reader.take(kLevelNumbers)));
    if (level.empty()) {
        return CodeFault::newer_version;
    }
    const Rules rules = take_rules(reader);
    Challenge challenge{rules, ai::kLevelWords.parse(level), take_fleet(reader, rules), {}};
    if (const int shots = reader.take(rules.size.area() + 1); shots > 0) {
        challenge.shots = shots;
    }
    return challenge;
}

}  // namespace

std::string encode(const Challenge& challenge) {
    const BoardSize size = challenge.rules.size;
    BitWriter writer;
    writer.put(kCodeVersion, kCodeVersions);
    const auto* const level = std::ranges::find(kCodeLevels, ai::kLevelWords.name(challenge.level));
    writer.put(static_cast<int>(level - kCodeLevels.begin()), kLevelNumbers);
    put_rules(writer, challenge.rules);
    for (const Ship& ship : challenge.fleet.ships()) {
        writer.put(ship.first().row * size.width + ship.first().col, size.area());
        writer.put(static_cast<int>(ship.heading()), headings_of(ship.length()));
    }
    writer.put(std::clamp(challenge.shots.value_or(0), 0, size.area()), size.area() + 1);
    return to_base32(writer.bits());
}

std::variant<Challenge, CodeFault> decode(std::string_view code) {
    const std::variant<Bits, CodeFault> opened = from_base32(code);
    if (const auto* const fault = std::get_if<CodeFault>(&opened)) {
        return *fault;
    }
    try {
        BitReader reader{std::get<Bits>(opened)};
        return take_challenge(reader);
    } catch (const BadInput&) {
        return CodeFault::impossible;
    }
}

}  // namespace seabattle::game
