// A line's cells are ships, or together one ship. Its other words may give a heading and a length.
#include <algorithm>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "cli/layouts/reading.hpp"
#include "rules/notation.hpp"

namespace seabattle::cli {
namespace {

constexpr std::string_view kLetter = R"((?:[A-Za-z]|[\xd0-\xd2].))";
constexpr std::string_view kInWord = R"([A-Za-z0-9\x80-\xff])";

constexpr std::size_t kRemark = 1;
constexpr std::size_t kCells = 2;
constexpr std::size_t kBackwards = 3;
constexpr std::size_t kNumber = 4;

const std::regex& token_pattern() {
    static const std::regex pattern_regex{fmt::format(
        R"((-- |%|\((?=[^(),-]{{0,40}}[a-z]{{3}})(?=[^(),-]{{0,40}}[A-Oa-o]\d[^(),-]{{0,40}}\)))|)"
        R"(({cell}(?:(?::|{gap}(?:->?|\.\.|to |до ){gap}){cell}){{0,6}})|)"
        R"(([1-9]\d?(?![Xx]|[Ee]\+){0})(?!{1})|([1-9]\d?)(?:[Ee]\+0{{1,3}})?(?!{1})|[Nn]/[Aa]|{1}{{1,60}})",
        kLetter, kInWord, fmt::arg("cell", fmt::format(R"({}\d{}{{0,20}})", kLetter, kInWord)),
        fmt::arg("gap", R"([ ,;\t|()\[\]]{0,20})"))};
    return pattern_regex;
}

/// The places of the patterns that the word matches.
std::set<int> matches(const std::string& word, std::span<const std::regex> patterns, int first) {
    std::set<int> places;
    for (const std::regex& pattern : patterns) {
        if (std::regex_search(word, pattern, std::regex_constants::match_continuous)) {
            places.insert(first + static_cast<int>(&pattern - patterns.data()));
        }
    }
    return places;
}

/// Traditions differ, so a name may have two.
std::set<int> lengths_named(const std::string& word) {
    static const std::vector ship_names{
        std::regex{"boat|sub|torpedo|катер|човен|підводн|субмарин|торпедн|однопалуб"},
        std::regex{"destroyer|patrol|есмін|патрульн|дво(х)?палуб"},
        std::regex{"cruiser|sub|destroyer|крейсер|підводн|субмарин|есмін|тр(и|ьох)палуб"},
        std::regex{"battleship|лінкор|лінійн|чотир(и|ьох)палуб"},
        std::regex{"carrier|aircraft|авіанос|пятипалуб"},
        std::regex{"flagship|флагман|шестипалуб"}};
    return matches(word, ship_names, 1);
}

/// "(was D5)" is a remark, but "(boat D5)" is a ship.
bool opens_remark(const std::smatch& token) {
    static const std::regex caption_regex{R"(^\(([^ :()]{1,60}):? {1,9}[A-Oa-o]\d\d?\))"};
    std::smatch caption;
    return token[kRemark].matched &&
           (!std::regex_search(token[0].first, token.suffix().second, caption, caption_regex) ||
            lengths_named(folded_case(caption.str(1))).empty());
}

/// What one line says.
struct Statement {
    const Line* line = nullptr;
    /// Each is a cell, or cells joined by dashes.
    std::vector<std::string> chains;
    std::vector<std::string> mines;
    /// Places in kSides.
    std::set<int> headings;
    /// Lengths: as numbers, by name, and a number that opens the line and may only count it.
    std::set<int> numbers;
    std::set<int> named;
    std::set<int> opening;
    /// Chains that begin as no board's cell does, such as "1A" and "v2".
    std::size_t slips = 0;
    std::size_t words = 0;
    bool word_follows = false;

    Statement(const Line& whole, const Rules& rules) : line(&whole) {
        std::string text = whole.text;
        if (rules.hull == Hull::bent) {
            std::ranges::replace(text, '+', '-');
        }
        const std::sregex_iterator first{text.begin(), text.end(), token_pattern()};
        for (auto next = first; next != std::sregex_iterator{}; ++next) {
            const std::smatch& token = *next;
            if (opens_remark(token) && (next == first || !chains.empty())) {
                break;
            }
            if (token[kCells].matched && rules.mines > 0 && token.prefix().str().ends_with('*')) {
                mines.push_back(token.str());
            } else if (token[kCells].matched || token[kBackwards].matched) {
                take_chain(token);
            } else if (token[kNumber].matched) {
                (next == first ? opening : numbers).insert(std::stoi(token.str()));
            } else {
                take_word(folded_case(token.str()), token.suffix());
                // The number in "3 decks" is a length, but that in "1. Kreuzer" counts the line.
                if (chains.empty() && headings.empty() &&
                    !split(token.prefix().str(), " -").empty()) {
                    opening.clear();
                }
            }
        }
    }

    void take_chain(const std::smatch& token) {
        const char letter = lower_case(token.str())[0];
        const bool beyond = letter >= 'a' + BoardSize::kMaxSide && letter <= 'z';
        slips += beyond || token[kBackwards].matched ? 1U : 0U;
        words += beyond ? 1U : 0U;
        chains.push_back(token.str());
    }

    void take_word(const std::string& word, const std::ssub_match& rest) {
        static const std::regex denied_regex{"^ {0,9}[:=] {0,9}([Ff]alse|0)"};
        // In the order of kSides.
        static const std::vector heading_words{
            std::regex{"(h|hor|r|e|г|гор)$|horiz|across|right|east|горизонт|вправо|праворуч"},
            std::regex{"(v|ver|d|s|в|вер)$|vert|down|south|верт|вниз|униз"},
            std::regex{"(l|w)$|left|west|вліво|ліворуч"},
            std::regex{"(u|up|n)$|north|вгору|угору"}};
        if (const std::set<int> sides = matches(word, heading_words, 0); !sides.empty()) {
            headings.insert(*sides.begin() ^
                            (std::regex_search(rest.first, rest.second, denied_regex) ? 1 : 0));
        } else {
            named = named.empty() ? lengths_named(word) : named;
            word_follows |= !chains.empty();
            ++words;
        }
    }

    [[nodiscard]] bool is_prose() const {
        const bool ends =
            std::ranges::any_of(chains, [](const std::string& chain) { return chain.size() > 4; });
        return ends ? words > 2 * chains.size() : word_follows || slips == chains.size();
    }
};

/// The ship that these cells are the ends of, or all the decks of.
std::optional<Ship> ship_through(const std::vector<Cell>& cells, Hull hull) {
    if (hull == Hull::bent && cells.size() > 2) {
        CellSet decks;
        std::ranges::for_each(cells, [&](Cell cell) { decks.insert(cell); });
        return decks.size() == std::ssize(cells) ? Ship::made_of(decks) : std::nullopt;
    }
    const auto [first, last] = std::ranges::minmax(cells);
    const Ship ship{first, Length{last.col - first.col + last.row - first.row + 1},
                    first.row == last.row ? Heading::across : Heading::down};
    const bool fits = cells.size() <= 2 || std::ranges::is_permutation(cells, ship.cells());
    return fits && ship.last() == last ? std::optional{ship} : std::nullopt;
}

Ship ship_of_chain(const std::string& chain, const std::vector<Cell>& cells, Hull hull) {
    if (const std::optional<Ship> ship = ship_through(cells, hull)) {
        return *ship;
    }
    const bool bent = hull == Hull::bent && cells.size() > 2;
    throw BadInput(in_quotes(chain) + (bent ? " is not joined side to side"
                                            : " lies in neither one row nor one column"));
}

std::vector<Ships> meanings_of(const Statement& said, BoardSize size, Hull hull) {
    static const std::regex cell_regex{fmt::format(R"({}?\d{}{{0,20}})", kLetter, kInWord)};
    Ships apart;
    std::vector<Cell> all;
    for (const std::string& chain : said.chains) {
        std::vector<Cell> cells;
        for (std::sregex_iterator cell{chain.begin(), chain.end(), cell_regex};
             cell != std::sregex_iterator{}; ++cell) {
            all.push_back(cells.emplace_back(parse_cell(cell->str(), size)));
        }
        apart.push_back(ship_of_chain(chain, cells, hull));
    }
    if (all.size() > 1 || said.headings.empty()) {
        const std::optional<Ship> one = ship_through(all, hull);
        const bool joins = one && apart.size() == all.size() && one->length() > Length{1};
        return joins ? std::vector<Ships>{apart, {*one}} : std::vector<Ships>(1, apart);
    }
    const std::set<int>& lengths =
        !said.numbers.empty() ? said.numbers : (said.named.empty() ? said.opening : said.named);
    if (lengths.empty()) {
        throw BadInput(fmt::format("{} has neither a length nor a known name of a ship",
                                   in_quotes(trimmed(said.line->text))));
    }
    std::vector<Ships> meanings;
    for (const int length : lengths) {
        for (const int side : said.headings) {
            const Cell end = all[0] + kSides.at(static_cast<std::size_t>(side)) * (length - 1);
            if (size.contains(end) && (length > 1 || side == *said.headings.begin())) {
                meanings.push_back({ship_through({all[0], end}, hull).value()});
            }
        }
    }
    if (meanings.empty()) {
        throw BadInput(fmt::format("the ship from {} is off the {} board", to_string(all[0]),
                                   to_string(size)));
    }
    return meanings;
}

CellSet mines_in(const std::vector<Statement>& statements, BoardSize size) {
    CellSet mines;
    for (const Statement& said : statements) {
        try {
            for (const std::string& mine : said.mines) {
                mines.insert(parse_cell(mine, size));
            }
        } catch (const BadInput& error) {
            said.line->refuse("{}", error.what());
        }
    }
    return mines;
}

}  // namespace

Reading as_ship_list(std::span<const Line> lines, Prose prose, const Rules& rules) {
    std::vector<Statement> statements;
    std::vector<Statement> mined;
    for (const Line& line : lines) {
        // A title may hold one thing such as "v2" or "3D".
        const Statement said{line, rules};
        if (!said.mines.empty()) {
            mined.push_back(said);
        }
        const bool title =
            said.chains.size() == said.slips && said.slips <= std::min<std::size_t>(said.words, 1);
        if (!title && (prose == Prose::read || !statements.empty() || !said.is_prose())) {
            statements.push_back(said);
        }
    }
    const auto next = [statements, size = rules.size, hull = rules.hull](std::size_t depth,
                                                                         const Ships& /*ships*/) {
        const Statement& said = statements[std::min(depth, statements.size() - 1)];
        try {
            return depth < statements.size() ? Clause{said.line, meanings_of(said, size, hull)}
                                             : Clause{said.line};
        } catch (const BadInput& error) {
            said.line->refuse("{}", error.what());
        }
    };
    return {statements.size(), [=] {
                return only_fleet(rules, next, "a line has two meanings",
                                  mines_in(mined, rules.size));
            }};
}

}  // namespace seabattle::cli
