// In a grid one symbol is water and all the others are decks. Around it may be labels and notes.
#include <algorithm>
#include <cctype>
#include <map>
#include <regex>
#include <utility>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "cli/layouts/grid_rows.hpp"
#include "cli/layouts/reading.hpp"
#include "rules/notation.hpp"

namespace seabattle::cli {
namespace {

using Symbols = std::map<std::string, CellSet>;

constexpr Place kFewestCells = BoardSize::kMinSide;

/// Each once, the commonest first.
template <typename Value>
std::vector<Value> ranked(const std::vector<Value>& values) {
    std::map<Value, int> counts;
    std::vector<Value> kinds;
    std::ranges::copy_if(values, std::back_inserter(kinds),
                         [&](const Value& value) { return ++counts[value] == 1; });
    std::ranges::stable_sort(kinds, std::greater{},
                             [&](const Value& kind) { return counts[kind]; });
    return kinds;
}

/// The first label that is out of order. They count from 0, from 1 or from the first letter.
std::size_t misplaced(const Words& labels) {
    const std::string first = folded_case(labels.front());
    char32_t place = 0;
    for (; place < labels.size(); ++place) {
        const std::string due = first == "a" || first == "а"
                                    ? to_utf8(first_character(first).code + place)
                                    : std::to_string(place + (first == "0" ? 0 : 1));
        // People leave different letters out of the Cyrillic alphabet after its fourth.
        if (folded_case(labels[place]) != due && '0' + due != labels[place] &&
            (first != "а" || place < 4)) {
            break;
        }
    }
    return place;
}

/// The ships that the first of these decks in reading order may begin.
Clause first_ship(const CellSet& decks, const std::vector<Row>& rows, const Rules& rules) {
    const Touch touch = rules.touch;
    const auto line_of = [&](Cell cell) { return rows[static_cast<std::size_t>(cell.row)].line; };
    const Cell first = decks.first();
    const CellSet joined = joined_to(first, decks);
    const Heading heading =
        joined.contains(first + step_of(Heading::across)) ? Heading::across : Heading::down;
    if (const CellSet aside = joined - Ship{first, Length{joined.size()}, heading}.cells();
        touch != Touch::free && rules.hull == Hull::straight && !aside.empty()) {
        line_of(aside.first())
            ->refuse("the decks joined to {} turn at {}: ships are straight and may not touch",
                     to_string(first), to_string(aside.first()));
    }
    Clause clause{line_of(first)};
    for (int length = touch == Touch::free ? 1 : joined.size(); length <= joined.size(); ++length) {
        for_each_ship_within(
            joined, Length{length}, length > Length::kMaxDecks ? Hull::straight : rules.hull,
            [&](const Ship& ship) {
                clause.meanings.resize(clause.meanings.size() + (ship.first() == first ? 1 : 0),
                                       {ship});
            });
    }
    return clause;
}

/// The rows of a board and their labels, picked out of a file's lines.
struct Table {
    Form form;
    Rules rules;
    std::vector<Row> rows;
    Row header;
    /// The labels, and the place after those of the rows.
    Words columns;
    Words labels;
    Place margin = 0;
    /// The two commonest symbols.
    Words usual;

    [[nodiscard]] Place count_rare(const Words& cells) const {
        return std::ranges::count_if(cells, [&](const auto& cell) {
            return !cell.empty() && cell != usual[0] && cell != usual[1];
        });
    }

    /// Rows of text are about equally long. Where water is blank, a row is whatever is not prose.
    void pick_rows(const std::vector<Row>& lines) {
        const Place width = rules.size.width;
        std::vector<Place> lengths{width};
        std::map<std::string_view, int> uses;
        for (const Row& row : lines) {
            if (!row.ruled() && row.size() >= kFewestCells) {
                lengths.push_back(row.size());
                usual.insert(usual.end(), row.cells.begin(), row.cells.end());
            }
            std::ranges::for_each(split(row.line->text, kGaps), [&](auto word) { ++uses[word]; });
        }
        (usual = ranked(filled(usual))).resize(2);
        const Place length = ranked(lengths)[0];
        const auto is_prose = [&](std::string_view word) {
            const auto is_letter = [](const auto& next) {
                return std::ispunct(next[0] & 255) == 0;
            };
            return uses[word] == 1 &&
                   std::ranges::count_if(ranked(letters_of({std::string{word}})), is_letter) > 2;
        };
        std::vector<Row> notes;
        for (const Row& row : lines) {
            const Words cells = filled(row.cells);
            const Place count = std::ssize(cells);
            const Words last{cells.end() - std::min(count, width), cells.end()};
            const std::vector<std::string_view> words = split(row.line->text, kGaps);
            const bool rule = row.ruled() && (form == Form::text || count >= width);
            if (std::ssize(ranked(last)) >= std::max(kFewestCells, width - 1) &&
                letters_of(last, 2) == last &&
                (std::ssize(words) >= count || misplaced(last) == last.size())) {
                std::tie(header, columns) = std::pair{row, last};
            } else if (rule ? count == width && count_rare(cells) == 0
                       : form == Form::text
                           ? std::abs(count - length) <= 1 && count_rare(cells) < count
                           : std::ranges::none_of(words, is_prose)) {
                // What stands between two rows is a row too, for the checks to refuse.
                std::ranges::copy(count > 0 ? std::exchange(notes, {}) : std::vector<Row>{},
                                  std::back_inserter(rows));
                rows.push_back(row);
                continue;
            }
            if (std::ranges::all_of(rows, &Row::blank)) {
                rows.clear();
            } else if (!rule && count > 0 && header.line != row.line) {
                notes.push_back(row);
            }
        }
    }

    void drop_spare_rows() {
        // Too short a line is a row only where the lines' ends may have been trimmed.
        const bool sheet = form == Form::sheet;
        const auto stub = [&](const Row& row) {
            return row.size() < (sheet ? kFewestCells : rules.size.width);
        };
        const auto padded = [&](const Row& row) {
            return sheet && !stub(row) && row.cells.back().empty();
        };
        if (std::ranges::count_if(rows, std::not_fn(stub)) >= rules.size.height ||
            std::ranges::any_of(rows, padded)) {
            std::erase_if(rows, stub);
        }
        // A title or a note may happen to be as long as a row of text.
        while (form == Form::text && std::ssize(rows) > rules.size.height) {
            const Place odds = count_rare(rows.front().cells) - count_rare(rows.back().cells);
            if (odds == 0) {
                return;
            }
            rows.erase(odds > 0 ? rows.begin() : rows.end() - 1);
        }
    }

    /// The rows' first cells are labels if they differ, and the grid is not whole with them.
    void take_labels() {
        Table rest = *this;
        std::erase_if(rest.rows, std::mem_fn(&Row::blank));
        for (Row& row : rest.rows) {
            const auto label = std::ranges::find_if_not(row.cells, &std::string::empty);
            rest.margin = std::max(rest.margin, label - row.cells.begin() + 1);
            rest.labels.push_back(std::exchange(*label, ""));
        }
        const Place cells = std::ssize(filled(all_cells(rows)));
        if (std::ssize(ranked(rest.labels)) >= std::max(kFewestCells, std::ssize(rest.rows) - 1) &&
            cells != rules.size.area() && cells != rules.decks()) {
            *this = rest;
        }
    }

    void check_rows() const {
        if (!columns.empty() && misplaced(columns) < columns.size()) {
            // A Cyrillic letter may look just like the Latin one that is due.
            const std::string& label = columns[misplaced(columns)];
            header.line->refuse("the columns are not labelled in order: see {}{}", in_quotes(label),
                                label[0] == '\xd0' ? ", which is not a Latin letter" : "");
        }
        const std::string board = to_string(rules.size);
        const bool text = form == Form::text;
        for (const Row& row : rows) {
            // Only blank water may be left off a row's end.
            const bool zeros = form == Form::sheet && row.place_of("0") < row.size();
            if (const Place cells = row.size() - margin;
                text ? cells != rules.size.width : zeros && cells < rules.size.width) {
                row.line->refuse("the row has {} cells, but the board is {}", cells, board);
            }
        }
        if (const auto row = labels.empty() ? 0 : misplaced(labels); row < labels.size()) {
            rows[row].line->refuse("row {} is labelled {}", row + 1, in_quotes(labels[row]));
        }
        if (const Place spare = std::ssize(rows) - rules.size.height;
            text ? spare != 0 : spare < 0) {
            rows.back().line->refuse("the grid has {} rows, but the board is {}", rows.size(),
                                     board);
        }
    }

    /// Whether the board's columns may begin at `left` and be `step` apart.
    [[nodiscard]] bool lines_up(Place left, Place step, Place shortest, Place longest) const {
        const std::string& top = rows[0].line->text;
        const std::size_t bar = form == Form::drawing ? top.find('|') : top.rfind('|', 0);
        const Place least = std::max(margin, std::ssize(characters(top.substr(0, bar + 1))));
        if (form != Form::text && !columns.empty() && header.place_of(columns[0]) >= least) {
            return left == header.place_of(columns[0]) &&
                   left + step == header.place_of(columns[1]);
        }
        if (form == Form::text || (form == Form::sheet && margin > 0)) {
            return left == margin;
        }
        // Trimmed lines show neither the right edge nor, so, how wide a gap follows a label.
        const Place end = shortest < longest ? std::max(longest, rules.size.width + least * longest)
                                             : longest - (form == Form::sheet ? least : 0);
        return left >= least && left + step * (rules.size.width - 1) < end;
    }

    /// The cells of each symbol, if only one way to lay the board on the rows covers their marks.
    Symbols crop() {
        // An empty line under a title may only set it apart.
        const Line& line = *rows[0].line;
        rows.resize(rows.size() + (line.number > 1 && line.text.empty() ? 1 : 0), {&line});
        const auto [shortest, longest] = std::ranges::minmax(rows, {}, &Row::size);
        const auto first = std::ranges::find_if_not(rows, &Row::blank);
        const Place marks = std::ssize(filled(all_cells(rows)));
        std::vector<std::pair<Place, Symbols>> boards;
        for (Place step = 1; step <= (form == Form::drawing ? 2 : 1); ++step) {
            for (const Cell under_first : rules.board()) {
                const Place top = first - rows.begin() - under_first.row;
                const Place left =
                    first->place_of(filled(first->cells)[0]) - step * under_first.col;
                Symbols symbols;
                const bool fits = top >= 0 && top + rules.size.height <= std::ssize(rows) &&
                                  lines_up(left, step, shortest.size(), longest.size());
                for (const Cell cell : fits ? rules.board() : CellSet{}) {
                    symbols[rows.begin()[top + cell.row].at(left + step * cell.col)].insert(cell);
                }
                if (fits && rules.size.area() - symbols[""].size() == marks) {
                    boards.emplace_back(top, symbols);
                }
            }
        }
        if (boards.size() != 1) {
            line.refuse("the grid {} the {} board",
                        boards.empty() ? "does not line up with"
                                       : "has blank margins, so its place is not clear on",
                        to_string(rules.size));
        }
        rows.erase(rows.begin(), rows.begin() + boards[0].first);
        return boards[0].second;
    }

    [[nodiscard]] CellSet mines_among(Symbols symbols) const {
        return rules.mines > 0 ? symbols["!"] : CellSet{};
    }

    /// Water is blank, or 0 in a sheet, or else the symbol that best leaves room for the decks.
    [[nodiscard]] CellSet decks_among(Symbols symbols) const {
        const CellSet no_decks = rules.land | mines_among(symbols);
        const auto decks = [&](const std::string& water) {
            return rules.board() - no_decks - symbols[water];
        };
        const auto misfit = [&](const auto& water) {
            return std::abs(decks(water).size() - rules.decks());
        };
        Words kinds = ranked(filled(all_cells(rows)));
        const std::string rarest = std::ranges::min(kinds, {}, [&](const auto& kind) {
            return std::pair{symbols[kind].size(), -std::ssize(kind)};
        });
        std::ranges::stable_sort(kinds, {}, misfit);
        const bool blank = !symbols[""].empty();
        const bool tied = !blank && kinds.size() > 1 && misfit(kinds[1]) == 0;
        if (tied && kinds[0] + kinds[1] != "01" && kinds[0] + kinds[1] != "10") {
            rows.back().line->refuse("half the cells are {}, which does not tell decks from water",
                                     in_quotes(kinds[0]));
        }
        const CellSet found = !blank ? decks(tied ? "0" : kinds[0])
                                     : decks("") & decks(form == Form::sheet ? "0" : "");
        if (found.size() > rules.decks() && found != symbols[rarest] &&
            found.includes(symbols[rarest])) {
            rows.begin()[symbols[rarest].first().row].line->refuse(
                "with {} there are {} decks, but the rules ask for {}", in_quotes(rarest),
                found.size(), rules.decks());
        }
        return found;
    }

    Fleet fleet() && {
        check_rows();
        const Symbols symbols = crop();
        const CellSet decks = decks_among(symbols);
        std::size_t groups = 0;
        for (CellSet left = decks; !left.empty(); ++groups) {
            left -= joined_to(left.first(), left);
        }
        // Where ships lie side by side, each is of one symbol.
        const bool touching = rules.touch == Touch::free && groups < rules.fleet.size();
        const auto next = [&](std::size_t /*depth*/, const Ships& ships) {
            CellSet left = decks;
            std::ranges::for_each(ships, [&](const Ship& ship) { left -= ship.cells(); });
            for (const auto& [symbol, cells] : symbols) {
                left =
                    touching && !left.empty() && cells.contains(left.first()) ? left & cells : left;
            }
            return left.empty() ? Clause{rows.back().line} : first_ship(left, rows, rules);
        };
        return only_fleet(rules, next, "ships touch", mines_among(symbols));
    }
};

}  // namespace

Reading as_grid(std::span<const Line> lines, Water water, const Rules& rules) {
    static const std::regex fields_regex{R"(([,;\t|][^,;\t|]{0,60}){4})"};
    const auto has_fields = [](const Line& line) {
        return std::regex_search(line.text, fields_regex);
    };
    const Form blank = std::ranges::any_of(lines, has_fields) ? Form::sheet : Form::drawing;
    Table table{water == Water::blank ? blank : Form::text, rules};
    table.pick_rows(rows_of(lines, table.form, rules.size));
    table.drop_spare_rows();
    const auto rows = std::ranges::count_if(table.rows, std::not_fn(&Row::blank));
    table.take_labels();
    // A grid is mostly of two symbols, and a drawing has about as many as the fleet has decks.
    const Words cells = all_cells(table.rows);
    const Place marks = std::ssize(filled(cells));
    const bool likely = table.form == Form::drawing
                            ? std::abs(marks - rules.decks()) <= rules.fleet[0].decks()
                            : 3 * table.count_rare(cells) < std::ssize(cells);
    return {marks > 0 ? static_cast<std::size_t>(rows) : 0, [=] { return Table{table}.fleet(); },
            likely && table.rows.size() > 1};
}

}  // namespace seabattle::cli
