#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "base/text.hpp"
#include "cli/layouts/text_file.hpp"

// Cuts a file's lines into cells. Which of them are the board is for grid.cpp to find.
namespace seabattle::cli {

using Words = std::vector<std::string>;
using Place = std::ptrdiff_t;

inline constexpr std::string_view kGaps = " ,;\t|[](){}";

/// A line's cells are its words, its fields between delimiters, or its characters.
enum class Form : std::uint8_t { text, sheet, drawing };

Words filled(Words cells);
/// The characters of the words, or of those that are longer than `whole`.
Words letters_of(const Words& words, std::size_t whole = 0);

struct Row {
    const Line* line = nullptr;
    Words cells;

    [[nodiscard]] Place size() const { return std::ssize(cells); }
    [[nodiscard]] Place place_of(const std::string& cell) const {
        return std::ranges::find(cells, cell) - cells.begin();
    }
    [[nodiscard]] std::string at(Place at) const { return at < size() ? cells.begin()[at] : ""; }
    [[nodiscard]] bool blank() const { return filled(cells).empty(); }
    [[nodiscard]] bool ruled() const {
        return !blank() && split(line->text, "-=+:_| ,;\t").empty();
    }
};

/// A line that holds the whole board is cut into its rows.
std::vector<Row> rows_of(std::span<const Line> lines, Form form, BoardSize size);
Words all_cells(const std::vector<Row>& rows);

}  // namespace seabattle::cli
