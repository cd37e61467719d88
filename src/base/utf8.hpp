#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

/// One code point of a text, or one byte that is not part of any.
struct Character {
    static constexpr char32_t kBroken = 0xffff'ffff;

    std::string_view bytes;
    char32_t code = kBroken;

    /// False for a broken byte, a control character and a line break.
    [[nodiscard]] bool printable() const;
};

/// Broken, with no bytes, if the text is empty.
Character first_character(std::string_view text);
/// They point into `text`.
std::vector<Character> characters(std::string_view text);

std::string text_of(std::span<const Character> letters);

bool is_utf8(std::string_view text);
/// The code must be a valid one.
std::string to_utf8(char32_t code);

}  // namespace seabattle
