#include "game/challenge.hpp"

#include <algorithm>

#include "game/packing.hpp"

namespace seabattle::game {
namespace {

/// Codes keep these numbers, whatever becomes of ai::Level. A new level goes at the end.
constexpr std::array<std::string_view, 8> kCodeLevels{"cadet",   "sailor", "captain",
                                                      "admiral", "parrot", "commodore"};
static_assert(!kCodeLevels[ai::kLevelWords.words.size() - 1].empty(), "a level has no number");
constexpr int kLevelNumbers = kCodeLevels.size();

std::variant<Challenge, CodeFault> take_challenge(BitReader& reader) {
    const std::optional<CodeKind> kind = reader.take_kind();
    if (!kind || kind->of != CodeKind::Of::challenge) {
        return kind ? CodeFault::impossible : CodeFault::newer_version;
    }
    const std::string_view level =
        kCodeLevels.at(static_cast<std::size_t>(reader.take(kLevelNumbers)));
    if (level.empty()) {
        return CodeFault::newer_version;
    }
    const Rules rules = reader.take_rules(*kind);
    Challenge challenge{rules, ai::kLevelWords.parse(level), reader.take_fleet(rules), {}};
    if (const int shots = reader.take(rules.size.area() + 1); shots > 0) {
        challenge.shots = shots;
    }
    return challenge;
}

}  // namespace

std::string encode(const Challenge& challenge) {
    const BoardSize size = challenge.rules.size;
    BitWriter writer;
    writer.put(CodeKind{CodeKind::Of::challenge, challenge.rules.has_family_rules()});
    const auto* const level = std::ranges::find(kCodeLevels, ai::kLevelWords.name(challenge.level));
    writer.put(static_cast<int>(level - kCodeLevels.begin()), kLevelNumbers);
    writer.put(challenge.rules);
    writer.put(challenge.fleet, challenge.rules);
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
