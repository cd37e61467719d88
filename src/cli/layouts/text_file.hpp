#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle::cli {

struct Line {
    /// From 1.
    std::size_t number = 0;
    std::string text;

    /// Throws BadInput with the line's number and the cause.
    [[noreturn]] void refuse(std::string_view cause) const;
};

/// The bytes of a file, or of `standard_input` if the name is "-". Throws BadInput.
std::string read_input(const std::string& name, std::istream& standard_input,
                       std::size_t max_megabytes);

/// The lines that are neither empty nor # comments, in UTF-8. The bytes may be UTF-8, UTF-16 or
/// Windows-1251, with any line ends. Every dash becomes '-', and odd spaces, quotes and brackets
/// become ' '. Throws BadInput if they are not text.
std::vector<Line> plain_lines(std::string_view bytes);

/// What a spreadsheet or a table puts between cells.
inline constexpr std::string_view kDelimiters = ",;\t|";

/// The pieces between spaces and delimiters.
std::vector<std::string_view> words_of(std::string_view text);
/// The bytes in the Latin or Cyrillic letter that `text` begins with, or 0.
std::size_t letter_width(std::string_view text);

}  // namespace seabattle::cli
