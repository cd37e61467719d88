#include "rules/rules_notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle {
namespace {

enum class RuleKey : std::uint8_t {
    size,
    fleet,
    touch,
    sunk,
    turn,
    miss,
    ships,
    land,
    mines,
    own_size,
    own_fleet,
    arms
};
constexpr Keywords<RuleKey, 12> kRuleKeys{
    "a rule",
    {"size", "fleet", "touch", "sunk", "turn", "miss", "ships", "land", "mines", "ownsize",
     "ownfleet", "arms"}};
constexpr Keywords<bool, 2> kArmsWords{"arms", {"no", "yes"}};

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

CellSet parse_land(std::string_view text) {
    CellSet land;
    for (const std::string_view run : split(text, ",")) {
        if (run.find('+') != std::string_view::npos) {
            throw BadInput(fmt::format("land is cells and straight runs, as in E4-F4,I2, not {}",
                                       in_quotes(run)));
        }
        land |= parse_ship(run, kLargestBoard).cells();
    }
    return land;
}

/// In runs along the rows.
std::string land_text(CellSet land) {
    std::string text;
    while (!land.empty()) {
        int cells = 1;
        while (land.contains(land.first() + Step{cells, 0})) {
            ++cells;
        }
        const Ship run{land.first(), Length{cells}, Heading::across};
        text += (text.empty() ? "" : ",") + to_string(run);
        land -= run.cells();
    }
    return text;
}

int parse_mines(std::string_view text) {
    const std::optional<std::uint64_t> mines = parse_unsigned(text);
    if (!mines || *mines > Rules::kMaxMines) {
        throw BadInput(
            fmt::format("mines is from 0 to {}, not {}", Rules::kMaxMines, in_quotes(text)));
    }
    return static_cast<int>(*mines);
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

void apply(RuleKey key, std::string_view value, Rules& rules, Handicap& own) {
    switch (key) {
        case RuleKey::size: rules.size = parse_size(value); break;
        case RuleKey::fleet: rules.fleet = parse_lengths(value); break;
        case RuleKey::touch: rules.touch = kTouchWords.parse(value); break;
        case RuleKey::sunk: rules.sinking = kSinkingWords.parse(value); break;
        case RuleKey::turn: rules.turn = kTurnWords.parse(value); break;
        case RuleKey::miss: rules.miss = kMissWords.parse(value); break;
        case RuleKey::ships: rules.hull = kHullWords.parse(value); break;
        case RuleKey::land: rules.land = parse_land(value); break;
        case RuleKey::mines: rules.mines = parse_mines(value); break;
        case RuleKey::own_size: own.size = parse_size(value); break;
        case RuleKey::own_fleet: own.fleet = parse_lengths(value); break;
        case RuleKey::arms: rules.arms = kArmsWords.parse(value); break;
    }
}

/// Once every key is in. What `own` leaves out is as on the other board.
void settle(Rules& rules, Handicap own) {
    own = {own.size.area() == 0 ? rules.size : own.size,
           own.fleet.empty() ? rules.fleet : own.fleet};
    if (const CellSet outside = rules.land - rules.board() - CellSet::whole(own.size);
        !outside.empty()) {
        throw BadInput(fmt::format("the land at {} is off the {} board", to_string(outside.first()),
                                   to_string(rules.size)));
    }
    if (const std::size_t ships = std::max(rules.fleet.size(), own.fleet.size());
        ships + static_cast<std::size_t>(rules.mines) > Rules::kMaxShips) {
        throw BadInput(fmt::format("a side has up to {} ships and mines together, not {} and {}",
                                   Rules::kMaxShips, ships, rules.mines));
    }
    if (rules.arms && rules.turn == Turn::salvo) {
        throw BadInput("arms=yes does not go with turn=salvo, where every ship already fires");
    }
    if (rules.arms && rules.sinking == Sinking::silent) {
        throw BadInput(
            "arms=yes does not go with sunk=silent: a lost weapon would give a sinking away");
    }
    if (own != Handicap{rules.size, rules.fleet}) {
        rules.own = std::move(own);
    }
}

void require_fit(const Rules& rules) {
    const std::string board = to_string(rules.size);
    const std::string fleet = to_string(rules.fleet) + (rules.mines > 0 ? " and its mines" : "");
    const std::string_view land = rules.land.empty() ? "" : " beside its land";
    switch (fit_of(rules)) {
        case Fit::fits: return;
        case Fit::ship_too_long:
            throw BadInput(fmt::format("a ship of length {} does not fit on a {} board{}",
                                       rules.fleet.front().decks(), board, land));
        case Fit::no_room:
            throw BadInput(fmt::format("the fleet {} cannot fit on a {} board{} with touch={}",
                                       fleet, board, land, kTouchWords.name(rules.touch)));
        case Fit::too_crowded:
            throw BadInput(fmt::format("too crowded: no way was found to place {} on a {} board{}",
                                       fleet, board, land));
    }
}

}  // namespace

std::string to_string(const Rules& rules) {
    std::string text =
        fmt::format("size={} fleet={} touch={} sunk={} turn={}", to_string(rules.size),
                    to_string(rules.fleet), kTouchWords.name(rules.touch),
                    kSinkingWords.name(rules.sinking), kTurnWords.name(rules.turn));
    const auto add = [&](RuleKey key, bool used, std::string_view value) {
        text += used ? fmt::format(" {}={}", kRuleKeys.name(key), value) : "";
    };
    add(RuleKey::miss, rules.miss != Miss::plain, kMissWords.name(rules.miss));
    add(RuleKey::ships, rules.hull != Hull::straight, kHullWords.name(rules.hull));
    add(RuleKey::land, !rules.land.empty(), land_text(rules.land));
    add(RuleKey::mines, rules.mines > 0, std::to_string(rules.mines));
    if (const std::optional<Handicap>& own = rules.own) {
        add(RuleKey::own_size, own->size != rules.size, to_string(own->size));
        add(RuleKey::own_fleet, own->fleet != rules.fleet, to_string(own->fleet));
    }
    add(RuleKey::arms, rules.arms, kArmsWords.name(rules.arms));
    return text;
}

Rules parse_rules(std::string_view text) {
    Rules rules = parse_played_rules(text);
    require_fit(rules.theirs());
    if (rules.own) {
        require_fit(rules.ours());
    }
    return rules;
}

Rules parse_played_rules(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    if (words.size() <= 1 && text.find('=') == std::string_view::npos) {
        return parse_preset(trimmed(text));
    }
    Rules rules;
    Handicap own;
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
        apply(key, word.substr(equals + 1), rules, own);
    }
    settle(rules, std::move(own));
    return rules;
}

}  // namespace seabattle
