#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/layouts/text_file.hpp"
#include "rules/cell.hpp"

// What one line of a grid file is, judged alone.
namespace seabattle::cli {

/// A row of cells, perhaps labelled, blank or mistyped; not a title or a ruled line.
bool is_grid_row(const Line& line);

/// If the line labels the columns, the first label. Throws BadInput if they are not this board's.
std::optional<std::string> first_column_label(const Line& line, BoardSize size);

/// The words, with "1.0" as "1" and a label's "3." or "3:" as "3".
std::vector<std::string_view> grid_words(std::string_view text);
/// The trimmed pieces between delimiters, blank ones included.
std::vector<std::string_view> grid_fields(std::string_view text);
/// Made of 0 and 1 alone.
bool is_binary(std::string_view word);

}  // namespace seabattle::cli
