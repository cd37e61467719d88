#include "rules/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "base/bad_input.hpp"
#include "base/keywords.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace seabattle {
namespace {

template <typename Item>
std::string spaced(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) {
        text += text.empty() ? "" : " ";
        text += to_string(item);
    }
    return text;
}

constexpr char kMineMark = '*';
constexpr Keywords<Outcome, 5> kOutcomeWords{"an answer", {"miss", "hit", "sunk", "near", "mine"}};

Ship parse_joined_cells(std::string_view text, BoardSize size) {
    CellSet cells;
    for (const std::string_view cell : split(text, "+")) {
        cells.insert(parse_cell(cell, size));
    }
    const std::optional<Ship> ship = Ship::made_of(cells);
    if (!ship || cells.size() != std::ranges::count(text, '+') + 1) {
        throw BadInput(
            fmt::format("{} is not a ship: that is up to {} different cells, joined side to side",
                        in_quotes(text), Length::kMaxDecks));
    }
    return *ship;
}

bool starts_with_cyrillic(std::string_view text) {
    const char32_t first = first_character(text).code;
    return first >= U'\u0400' && first <= U'\u04bf';
}

}  // namespace

std::string to_string(Cell cell) {
    return static_cast<char>('A' + cell.col) + std::to_string(cell.row + 1);
}

std::string to_string(const std::vector<Cell>& cells) {
    return spaced(cells);
}

std::string to_string(const Ship& ship) {
    if (ship.length().decks() == 1) {
        return to_string(ship.first());
    }
    if (ship.is_bent()) {
        std::string text;
        for (const Cell cell : ship.cells()) {
            text += (text.empty() ? "" : "+") + to_string(cell);
        }
        return text;
    }
    return fmt::format("{}-{}", to_string(ship.first()), to_string(ship.last()));
}

std::string to_string(const Fleet& fleet) {
    std::string text = spaced(fleet.ships());
    for (const Cell mine : fleet.mines()) {
        text += fmt::format(" {}{}", kMineMark, to_string(mine));
    }
    return text;
}

std::string to_string(const Answer& answer) {
    if (answer.ship) {
        return "sunk " + to_string(*answer.ship);
    }
    if (answer.length) {
        return fmt::format("sunk {}", answer.length->decks());
    }
    return std::string{kOutcomeWords.name(answer.outcome)};
}

std::string to_string(BoardSize size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string to_string(const std::vector<Length>& ships) {
    std::string text;
    for (const Length length : ships) {
        text += text.empty() ? "" : ",";
        text += std::to_string(length.decks());
    }
    return text;
}

std::string to_string(Seed seed) {
    return std::to_string(static_cast<std::uint64_t>(seed));
}

Cell parse_cell(std::string_view text, BoardSize size) {
    const Cell last{size.width - 1, size.height - 1};
    // Clearing this bit makes a capital of a Latin letter.
    const int letter = text.empty() ? 0 : text.front() & ~0x20;
    const auto row = letter >= 'A' && letter <= 'Z' ? parse_unsigned(text.substr(1)) : std::nullopt;
    if (!row && starts_with_cyrillic(text)) {
        throw BadInput(fmt::format("{} has the Cyrillic letter {}; columns are the Latin A to {}",
                                   in_quotes(text), text.substr(0, 2), to_string(last).front()));
    }
    if (!row) {
        throw BadInput(fmt::format("{} is not a cell; cells run from A1 to {}", in_quotes(text),
                                   to_string(last)));
    }
    const auto bounded_row = std::min<std::uint64_t>(*row, BoardSize::kMaxSide + 1);
    const Cell cell{letter - 'A', static_cast<int>(bounded_row) - 1};
    if (!size.contains(cell)) {
        throw BadInput(fmt::format("{} is off the {} board", in_quotes(text), to_string(size)));
    }
    return cell;
}

Ship parse_ship(std::string_view text, BoardSize size) {
    if (text.find('+') != std::string_view::npos) {
        return parse_joined_cells(text, size);
    }
    const std::size_t dash = text.find('-');
    const Cell one = parse_cell(text.substr(0, dash), size);
    const Cell other =
        dash == std::string_view::npos ? one : parse_cell(text.substr(dash + 1), size);
    if (one.col != other.col && one.row != other.row) {
        throw BadInput(fmt::format("{} lies in neither one row nor one column", in_quotes(text)));
    }
    const Length length{std::abs(one.col - other.col) + std::abs(one.row - other.row) + 1};
    return {std::min(one, other), length, one.row == other.row ? Heading::across : Heading::down};
}

Fleet parse_fleet(std::string_view text, const Rules& rules) {
    const std::vector<std::string_view> words = split(text);
    if (words.size() > Rules::kMaxShips) {
        throw BadInput(fmt::format("the fleet has {} ships, but the rules ask for {}", words.size(),
                                   rules.fleet.size()));
    }
    std::vector<Ship> ships;
    ships.reserve(words.size());
    CellSet mines;
    for (const std::string_view word : words) {
        if (!word.starts_with(kMineMark)) {
            ships.push_back(parse_ship(word, rules.size));
        } else if (const Cell mine = parse_cell(word.substr(1), rules.size); mines.contains(mine)) {
            throw BadInput(fmt::format("the mine at {} is given twice", to_string(mine)));
        } else {
            mines.insert(mine);
        }
    }
    return {rules, ships, mines};
}

Answer parse_answer(std::string_view text, BoardSize size) {
    const std::vector<std::string_view> words = split(text);
    const std::string verb = words.empty() ? "" : lower_case(words.front());
    if (words.size() == 1 && verb != "sunk" && std::ranges::count(kOutcomeWords.words, verb) > 0) {
        return {kOutcomeWords.parse(verb)};
    }
    if (words.size() == 2 && verb == "sunk") {
        return parse_unsigned(words[1]) ? Answer::sunk(parse_length(words[1]))
                                        : Answer::sunk(parse_ship(words[1], size));
    }
    throw BadInput(
        fmt::format("{} is not an answer; give miss, hit, sunk SHIP or sunk LENGTH, or under their "
                    "rules near or mine",
                    in_quotes(trimmed(text))));
}

Length parse_length(std::string_view text) {
    const auto decks = parse_unsigned(text);
    if (!decks || *decks < 1 || *decks > Length::kMaxDecks) {
        throw BadInput(
            fmt::format("a ship has 1 to {} decks, not {}", Length::kMaxDecks, in_quotes(text)));
    }
    return Length{static_cast<int>(*decks)};
}

Seed parse_seed(std::string_view text) {
    const auto bits = parse_unsigned(text);
    if (!bits) {
        throw BadInput(fmt::format("a seed is a whole number from 0 to {}, not {}",
                                   std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
    }
    return Seed{*bits};
}

std::string shots_text(std::span<const Shot> shots) {
    std::string text;
    for (const Shot& shot : shots) {
        text += text.empty() ? "" : ", ";
        text += to_string(shot.cell) + ' ' + to_string(shot.answer);
    }
    return text;
}

std::vector<Shot> parse_shots(std::string_view text, BoardSize size) {
    std::vector<Shot> shots;
    for (const std::string_view piece : split(text, ",")) {
        std::string_view shot = trimmed(piece);
        const Cell cell = parse_cell(cut_word(shot), size);
        shots.push_back({cell, parse_answer(shot, size)});
    }
    return shots;
}

std::string to_string(const Strike& strike) {
    return fmt::format("{} {}{}{}", kWeaponWords.name(strike.weapon), to_string(strike.cell),
                       has_bearing(strike.weapon) ? " " : "",
                       has_bearing(strike.weapon) ? kBearingWords.name(strike.bearing) : "");
}

std::string to_string(const Findings& findings) {
    return to_string(findings.strike) + " finds " +
           (findings.strike.weapon == Weapon::radar ? std::to_string(findings.decks)
                                                    : shots_text(findings.shots));
}

bool begins_with_weapon(std::string_view text) {
    return std::ranges::count(kWeaponWords.words, lower_case(first_word_of(text).first)) > 0;
}

Strike parse_strike(std::string_view text, BoardSize size) {
    const std::vector<std::string_view> words = split(text);
    const Weapon weapon = kWeaponWords.parse(words.empty() ? "" : words.front());
    if (words.size() != (has_bearing(weapon) ? 3U : 2U)) {
        throw BadInput(fmt::format("a strike is like \"{}\", not {}",
                                   to_string(Strike{weapon, {0, 1}}), in_quotes(trimmed(text))));
    }
    return {weapon, parse_cell(words[1], size),
            has_bearing(weapon) ? kBearingWords.parse(words[2]) : Bearing::right};
}

Findings parse_findings(std::string_view text, BoardSize size) {
    constexpr std::string_view kVerb = "finds";
    constexpr std::uint64_t kMostFound = 9;
    const std::size_t verb = lower_case(text).find(kVerb);
    if (verb == std::string::npos) {
        throw BadInput(fmt::format("{} does not say what it \"finds\"", in_quotes(trimmed(text))));
    }
    Findings findings{parse_strike(text.substr(0, verb), size)};
    const std::string_view found = trimmed(text.substr(verb + kVerb.size()));
    if (findings.strike.weapon != Weapon::radar) {
        for (const Shot& shot : parse_shots(found, size)) {
            findings.shots.push_back({shot.cell, shot.answer, true});
        }
    } else if (const auto decks = parse_unsigned(found); decks && *decks <= kMostFound) {
        findings.decks = static_cast<int>(*decks);
    } else {
        throw BadInput(
            fmt::format("a radar finds 0 to {} decks, not {}", kMostFound, in_quotes(found)));
    }
    return findings;
}

}  // namespace seabattle
