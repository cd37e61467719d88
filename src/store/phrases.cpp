#include "store/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "career/player.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::store {

Volley parse_volley(std::string_view text) {
    const std::string_view naming = text.substr(std::min(text.find(';'), text.size()));
    const std::vector<std::string_view> halves =
        split(text.substr(0, text.size() - naming.size()), ":");
    if (halves.size() != 2) {
        throw BadInput(fmt::format("a volley is like \"home: C3 miss\", not {}", in_quotes(text)));
    }
    Volley volley =
        parse_answers(kSideWords.parse(trimmed(halves.front())), halves.back(), kLargestBoard);
    if (!naming.empty()) {
        const auto [verb, decks] = first_word_of(naming.substr(1));
        if (lower_case(verb) != "names" || decks.empty()) {
            throw BadInput(
                fmt::format("a naming is like \"; names E5\", not {}", in_quotes(naming)));
        }
        volley.named = parse_cell_list(decks, kLargestBoard);
    }
    return volley;
}

std::vector<Cell> parse_cell_list(std::string_view text, BoardSize size) {
    std::vector<Cell> cells;
    CellSet listed;
    for (const std::string_view word : split(text)) {
        const Cell cell = parse_cell(word, size);
        if (listed.contains(cell)) {
            throw BadInput(fmt::format("{} is listed twice", to_string(cell)));
        }
        listed.insert(cell);
        cells.push_back(cell);
    }
    return cells;
}

std::string parse_name(std::string_view text) {
    if (const std::optional<std::string> name = tidy_name(text)) {
        return *name;
    }
    throw BadInput(fmt::format("a name is up to {} printable characters, not {}",
                               kMaxNameCharacters, in_quotes(text)));
}

const Rules& RulesReader::operator()(std::string_view text) {
    auto found = known_.find(text);
    if (found == known_.end()) {
        found = known_.emplace(text, parse_played_rules(text)).first;
    }
    return found->second;
}

namespace {

std::optional<int> parse_need(std::string_view text, BoardSize size) {
    const std::optional<std::uint64_t> shots = parse_unsigned(text);
    if (text != "?" && (!shots || *shots > static_cast<std::uint64_t>(size.area()))) {
        throw BadInput("what a side needed is a number of shots or ?, not " + in_quotes(text));
    }
    return shots ? std::optional{static_cast<int>(*shots)} : std::nullopt;
}

}  // namespace

ai::Encounter parse_memory_line(std::string_view text, RulesReader& read_rules) {
    const std::vector<std::string_view> parts = split(text, ";");
    if (parts.size() < 2 || parts.size() > 4) {
        throw BadInput(fmt::format("a remembered game is \"RULES; FLEET; SHOTS; NEEDS\", not {}",
                                   in_quotes(text)));
    }
    ai::Encounter game{read_rules(parts[0]), std::nullopt, {}};
    if (trimmed(parts[1]) != "?") {
        game.fleet = parse_fleet(parts[1], game.rules);
    }
    if (parts.size() > 2) {
        game.shots = parse_cell_list(parts[2], game.rules.size);
    }
    if (parts.size() > 3) {
        const std::vector<std::string_view> needs = split(parts[3]);
        if (needs.size() != 2) {
            throw BadInput("a remembered game has two numbers of shots needed, not " +
                           in_quotes(trimmed(parts[3])));
        }
        game.own_needed = parse_need(needs[0], game.rules.size);
        game.opponent_needed = parse_need(needs[1], game.rules.size);
    }
    return game;
}

}  // namespace seabattle::store
