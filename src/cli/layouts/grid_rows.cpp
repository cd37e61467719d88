#include "cli/layouts/grid_rows.hpp"

#include <regex>
#include <utility>

#include "base/utf8.hpp"

namespace seabattle::cli {
namespace {

/// Each character keeps its place, up to a frame's right bar. A label of two digits is one cell.
Words drawn_cells(const std::string& text, BoardSize size) {
    Words cells = letters_of(filled({text.substr(0, text.find('|', text.find('|') + 1))}));
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const auto label = at > 0 ? parse_unsigned(cells[at - 1] + cells[at]).value_or(0) : 0;
        if (label >= 10 && std::cmp_less_equal(label, std::max(size.width, size.height))) {
            cells[at].insert(0, std::exchange(cells[at - 1], ""));
        }
        cells[at] = cells[at] == " " || cells[at] == "|" ? "" : cells[at];
    }
    return cells;
}

/// The fields of a sheet; or the words of a text, or if they are too few their characters.
Words written_cells(const std::string& text, bool sheet, BoardSize size) {
    static const std::regex sheet_regex{"[,;\t|]"};
    static const std::regex text_regex{R"( : |\\n|[ ,;\t|\[\](){}])"};
    // "1.0" is 1, and the labels "3." and "c:" are 3 and c.
    static const std::regex point_regex{R"(^(\d{1,15}|[A-Za-z])([.:]0{0,30})?([eE]\+?0{1,3})?$)"};
    Words words{
        std::sregex_token_iterator{text.begin(), text.end(), sheet ? sheet_regex : text_regex, -1},
        {}};
    for (std::string& word : words) {
        std::erase_if(word, [](char next) { return kGaps.find(next) != std::string::npos; });
        word = word.size() > 1 ? std::regex_replace(word, point_regex, "$1") : word;
    }
    if (sheet) {
        return words;
    }
    Words rows = words = filled(words);
    std::erase_if(rows,
                  [&](const auto& row) { return std::ssize(characters(row)) % size.width != 0; });
    if (const bool board = std::ssize(letters_of(rows)) == size.area();
        board || std::ssize(letters_of(words)) == size.width) {
        return letters_of(board ? rows : words);
    }
    words = std::ssize(words) < size.width ? letters_of(words, 2) : words;
    const bool label_repeats = std::ssize(words) == size.width + 2 && words.back() == words[0];
    return {words.begin(), words.end() - (label_repeats ? 1 : 0)};
}

}  // namespace

Words filled(Words cells) {
    std::erase(cells, "");
    return cells;
}

Words letters_of(const Words& words, std::size_t whole) {
    Words letters;
    for (const std::string& word : words) {
        const std::vector<Character> parts = characters(word);
        for (const Character& part : parts.size() > whole ? parts : std::vector{Character{word}}) {
            letters.emplace_back(part.bytes);
        }
    }
    return letters;
}

std::vector<Row> rows_of(std::span<const Line> lines, Form form, BoardSize size) {
    int lines_left = 2'000;
    std::vector<Row> rows;
    for (auto line = lines.begin(); line != lines.end() && lines_left > 0; ++line) {
        lines_left -= line->text.empty() ? 0 : 1;
        const Words cells = form == Form::drawing
                                ? drawn_cells(line->text, size)
                                : written_cells(line->text + ',', form == Form::sheet, size);
        const Place count = std::ssize(cells) == size.area() ? size.height : 1;
        for (Place row = 0, width = std::ssize(cells) / count; row < count; ++row) {
            rows.push_back(
                {&*line, {cells.begin() + row * width, cells.begin() + (row + 1) * width}});
        }
    }
    return rows;
}

Words all_cells(const std::vector<Row>& rows) {
    Words cells;
    for (const Row& row : rows) {
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    return cells;
}

}  // namespace seabattle::cli
