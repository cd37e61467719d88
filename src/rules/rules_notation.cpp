#include "rules/rules_notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle {
namespace {

enum class RuleKey : std::uint8_t { size, fleet, touch, sunk, turn };
constexpr Keywords<RuleKey, 5> kRuleKeys{"a rule", {"size", "fleet", "touch", "sunk", "turn"}};

BoardSize parse_size(std::string_view text) {
    const auto side = [&](std::string_view digits) {
        const auto cells = parse_unsigned(digits);
        if (!cells || *cells < BoardSize::kMinSide || *cells > BoardSize::kMaxSide) {
            throw BadInput(fmt::format("size is WxH, each from {} to {}, not {}",
                                       BoardSize::kMinSide, BoardSize::kMaxSide, in_quotes(text)));
        }
        return static_cast<int>(*cells);
    };
    const std::size_t cross = text.find_first_of("xX");
    return {side(text.substr(0, cross)),
            side(cross == std::string_view::npos ? "" : text.substr(cross + 1))};
}

std::vector<Length> parse_lengths(std::string_view text) {
    const std::vector<std::string_view> pieces = split(text, ",");
    if (pieces.empty() || pieces.size() > Rules::kMaxShips) {
        throw BadInput(
            fmt::format("a fleet has 1 to {} ships, not {}", Rules::kMaxShips, pieces.size()));
    }
    if (std::ranges::count(text, ',') + 1 != std::ssize(pieces)) {
        throw BadInput(fmt::format("a length is missing in the fleet {}", in_quotes(text)));
    }
    std::vector<Length> fleet(pieces.size());
    std::ranges::transform(pieces, fleet.begin(), parse_length);
    std::ranges::sort(fleet, std::greater{});
    return fleet;
}

Rules parse_preset(std::string_view name) {
    std::string names;
    for (const Preset& preset : presets()) {
        if (preset.name == lower_case(name)) {
            return preset.rules;
        }
        names += fmt::format("{}, ", preset.name);
    }
    throw BadInput(fmt::format("rules are {}or KEY=VALUE words, not {}", names, in_quotes(name)));
}

void apply(RuleKey key, std::string_view value, Rules& rules) {
    switch (key) {
        case RuleKey::size: rules.size = parse_size(value); break;
        case RuleKey::fleet: rules.fleet = parse_lengths(value); break;
        case RuleKey::touch: rules.touch = kTouchWords.parse(value); break;
        case RuleKey::sunk: rules.sinking = kSinkingWords.parse(value); break;
        case RuleKey::turn: rules.turn = kTurnWords.parse(value); break;
    }
}

void require_fit(const Rules& rules) {
    const std::string board = to_string(rules.size);
    switch (fit_of(rules)) {
        case Fit::fits: return;
        case Fit::ship_too_long:
            throw BadInput(fmt::format("a ship of length {} does not fit on a {} board",
                                       rules.fleet.front().decks(), board));
        case Fit::no_room:
            throw BadInput(fmt::format("the fleet {} cannot fit on a {} board with touch={}",
                                       to_string(rules.fleet), board,
                                       kTouchWords.name(rules.touch)));
        case Fit::too_crowded:
            throw BadInput(fmt::format("too crowded: no way was found to place {} on a {} board",
                                       to_string(rules.fleet), board));
    }
}

}  // namespace

std::string to_string(const Rules& rules) {
    return fmt::format("size={} fleet={} touch={} sunk={} turn={}", to_string(rules.size),
                       to_string(rules.fleet), kTouchWords.name(rules.touch),
                       kSinkingWords.name(rules.sinking), kTurnWords.name(rules.turn));
}

Rules parse_rules(std::string_view text) {
    Rules rules = parse_played_rules(text);
    require_fit(rules);
    return rules;
}

Rules parse_played_rules(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    if (words.size() <= 1 && text.find('=') == std::string_view::npos) {
        return parse_preset(trimmed(text));
    }
    Rules rules;
    std::vector<RuleKey> given;
    for (const std::string_view word : words) {
        const std::size_t equals = word.find('=');
        if (equals == std::string_view::npos) {
            throw BadInput(
                fmt::format("{} is not KEY=VALUE; a preset stands alone", in_quotes(word)));
        }
        const RuleKey key = kRuleKeys.parse(word.substr(0, equals));
        if (std::ranges::find(given, key) != given.end()) {
            throw BadInput(fmt::format("{} is given twice", kRuleKeys.name(key)));
        }
        given.push_back(key);
        apply(key, word.substr(equals + 1), rules);
    }
    return rules;
}

}  // namespace seabattle
