#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace seabattle::cli {

struct Character {
    char32_t code = 0;
    /// In bytes.
    std::size_t width = 0;
};

/// Empty unless the text begins with valid UTF-8.
std::optional<Character> first_character(std::string_view text);

/// One line of valid UTF-8, whatever bytes came in: controls and broken characters become '?'.
std::string printable(std::string_view text);

}  // namespace seabattle::cli
