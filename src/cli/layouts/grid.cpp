#include "cli/layouts/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/layouts/grid_line.hpp"
#include "rules/notation.hpp"
#include "rules/text.hpp"
#include "rules/utf8.hpp"

namespace seabattle::cli {
namespace {

using Pieces = std::vector<std::string_view>;

/// The rows of a grid, without the title, the column labels or the words below it.
struct Table {
    std::vector<Line> rows;
    /// The field that holds the first column's label.
    std::optional<std::size_t> first_column;
    bool labelled = false;
};

bool is_blank_row(const Line& line) {
    return words_of(line.text).empty();
}

bool rows_are_labelled(const std::vector<Line>& rows) {
    // The labels 0, 1, 10 and 11 look like cells, but most do not.
    std::ptrdiff_t votes = 0;
    for (const Line& row : rows) {
        if (const Pieces words = grid_words(row.text); !words.empty()) {
            votes += words.front().size() <= 2 && !is_binary(words.front()) ? 1 : -1;
        }
    }
    return votes > 0;
}

Table find_table(std::span<const Line> lines, BoardSize size) {
    Table table;
    const Line* stray = nullptr;
    for (const Line& line : lines) {
        const bool begun = !std::ranges::all_of(table.rows, is_blank_row);
        if (const std::optional<std::string> label = first_column_label(line, size)) {
            const Pieces fields = grid_fields(line.text);
            if (const auto field = std::ranges::find(fields, *label); field != fields.end()) {
                table.first_column = static_cast<std::size_t>(field - fields.begin());
            }
            table.rows.resize(begun ? table.rows.size() : 0);
        } else if (is_grid_row(line)) {
            if (stray != nullptr && !is_blank_row(line)) {
                stray->refuse(in_quotes(trimmed(stray->text)) + " is not a row of 1 and 0");
            }
            table.rows.push_back(line);
        } else if (!begun) {
            table.rows.clear();
        } else if (stray == nullptr &&
                   line.text.find_first_not_of("-=+:| ,;\t") != std::string::npos) {
            stray = &line;
        }
        constexpr std::size_t kMostRows = 200;
        if (table.rows.size() > kMostRows) {
            line.refuse(fmt::format("the grid has over {} rows", kMostRows));
        }
    }
    table.labelled = rows_are_labelled(table.rows);
    return table;
}

/// Whether this is a sheet that leaves water blank. One short row is taken for a slip instead.
bool leaves_water_blank(const Table& table, BoardSize size) {
    const auto has_gaps = [&](const Line& row) {
        const Pieces words = grid_words(row.text);
        const auto single = [](std::string_view word) { return word.size() <= 2; };
        return !words.empty() && std::ranges::all_of(words, single) &&
               std::ssize(words) < size.width + (table.labelled ? 1 : 0) &&
               std::ssize(grid_fields(row.text)) > std::ssize(words) + 1;
    };
    const auto has_zero = [](const Line& row) { return row.text.find('0') != std::string::npos; };
    return std::ranges::count_if(table.rows, has_gaps) >
           (std::ranges::any_of(table.rows, has_zero) ? 1 : 0);
}

/// The places along one side of a sheet that are not blank.
struct Extent {
    std::size_t total = 0;
    std::size_t first = std::string::npos;
    std::size_t end = 0;

    void note(std::size_t place, bool filled) {
        total = std::max(total, place + 1);
        first = filled ? std::min(first, place) : first;
        end = filled ? std::max(end, place + 1) : end;
    }

    /// Where a board of this length starts, if it can lie in only one way.
    [[nodiscard]] std::size_t start_of(int cells, std::string_view what, const Line& line) const {
        const auto length = static_cast<std::size_t>(cells);
        const std::size_t earliest = std::max(end, length) - length;
        if (total < length || earliest != std::min(first, total - length)) {
            line.refuse(
                fmt::format("the sheet has {} {} and the board {}, so its place is not "
                            "clear; write 0 for water, or label the {}",
                            total, what, length, what));
        }
        return earliest;
    }
};

void drop_margin_rows(Table& table, BoardSize size) {
    Extent extent;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        extent.note(row, !is_blank_row(table.rows[row]));
    }
    const std::size_t start = extent.start_of(size.height, "rows", table.rows.back());
    table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(start));
    table.rows.resize(static_cast<std::size_t>(size.height));
}

std::size_t find_first_column(const Table& table, BoardSize size) {
    Extent extent;
    for (const Line& row : table.rows) {
        const Pieces fields = grid_fields(row.text);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            extent.note(field, !fields[field].empty());
        }
    }
    if (table.labelled) {
        return std::max(extent.first + 1, table.first_column.value_or(0));
    }
    return table.first_column ? *table.first_column
                              : extent.start_of(size.width, "columns", table.rows.front());
}

Pieces cells_in_sheet(const Line& row, std::size_t first_column, bool labelled, BoardSize size) {
    Pieces fields = grid_fields(row.text);
    const auto width = static_cast<std::size_t>(size.width);
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    fields.resize(std::max(fields.size(), first_column + width));
    const auto first = fields.begin() + static_cast<std::ptrdiff_t>(first_column);
    if (first - fields.begin() - std::count(fields.begin(), first, "") != (labelled ? 1 : 0)) {
        row.refuse("the row does not line up with the columns");
    }
    return {first, fields.end()};
}

Pieces characters_of(const Pieces& words) {
    Pieces characters;
    for (std::string_view rest : words) {
        for (; !rest.empty(); rest.remove_prefix(characters.back().size())) {
            characters.push_back(first_character(rest).bytes);
        }
    }
    return characters;
}

Pieces cells_in_text(const Line& row, bool labelled, BoardSize size) {
    Pieces words = grid_words(row.text);
    if (labelled) {
        const std::string_view label = words.front();
        words.erase(words.begin());
        const auto room_for_two = static_cast<std::size_t>(size.width) + label.size();
        if (characters_of(words).size() == room_for_two && words.back() == label) {
            words.pop_back();
        }
    }
    return std::ssize(words) < size.width ? characters_of(words) : words;
}

/// Rows may count from 1, from 0 or from A.
void check_row_labels(const std::vector<Line>& rows) {
    const std::string first = lower_case(grid_words(rows.front().text).front());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string_view label = grid_words(rows[row].text).front();
        const std::size_t number = row + (first == "0" ? 0 : 1);
        const bool in_order =
            first == "a" ? lower_case(label) == std::string(1, static_cast<char>('a' + row))
                         : parse_unsigned(label) == number;
        if (!in_order) {
            rows[row].refuse(fmt::format("row {} is labelled {}{}", row + 1, in_quotes(label),
                                         letter_width(label) > 1 ? ", a Cyrillic letter" : ""));
        }
    }
}

void mark_decks(const Pieces& cells, const Line& line, BoardSize size, DeckGrid& grid) {
    const auto row = static_cast<int>(grid.rows.size());
    if (row == size.height) {
        line.refuse(fmt::format("a row too many for the {} board", to_string(size)));
    }
    for (const std::string_view cell : cells) {
        if (!cell.empty() && cell != "0" && cell != "1") {
            line.refuse(in_quotes(cell) + " is neither 1 (a deck) nor 0 (water)");
        }
    }
    if (std::ssize(cells) != size.width) {
        line.refuse(fmt::format("the row has {} cells, but the board is {}", cells.size(),
                                to_string(size)));
    }
    for (int col = 0; col < size.width; ++col) {
        if (cells[static_cast<std::size_t>(col)] == "1") {
            grid.decks.insert({col, row});
        }
    }
    grid.rows.push_back(line);
}

}  // namespace

bool holds_grid_cells(const Line& line) {
    return is_grid_row(line) && std::ranges::any_of(grid_words(line.text), is_binary);
}

DeckGrid parse_grid(std::span<const Line> lines, BoardSize size) {
    Table table = find_table(lines, size);
    const bool sheet = leaves_water_blank(table, size);
    if (sheet && !table.labelled) {
        drop_margin_rows(table, size);
    } else {
        std::erase_if(table.rows, is_blank_row);
    }
    if (table.labelled) {
        check_row_labels(table.rows);
    }
    const std::size_t first_column = sheet ? find_first_column(table, size) : 0;
    DeckGrid grid;
    for (const Line& row : table.rows) {
        mark_decks(sheet ? cells_in_sheet(row, first_column, table.labelled, size)
                         : cells_in_text(row, table.labelled, size),
                   row, size, grid);
    }
    if (std::ssize(grid.rows) < size.height) {
        (grid.rows.empty() ? lines.back() : grid.rows.back())
            .refuse(fmt::format("the grid ends after {} rows, but the board is {}",
                                grid.rows.size(), to_string(size)));
    }
    return grid;
}

}  // namespace seabattle::cli
